//! The methods that take the items of a `#[bind_rows]`: columns, and item listeners.

use syn::Type;

use super::{
    capacity::refuse_replaced,
    check::{COLUMN, Place, spelt},
    model::{Column, Rows},
};
use crate::{
    check::layout::{context::Context, scope::Scope},
    model::{Borrow, Method, Name, Owner, OwnerKind, Shape},
    report::{Report, refuse},
    state::check::block::{Followed, followed},
};

pub struct TextColumn<'a> {
    pub method: &'a Method,
    pub column: &'a Column,
    pub place: Place,
    pub item: Type,
    pub followed: Followed<'a>,
    /// The index of the field that fills the column's view, where the build can tell.
    pub field: Option<usize>,
}

/// The index of the field that fills the container `id`, or the root.
pub fn list_of(id: Option<&Name>, owner: &Owner, context: Option<&Context>) -> Option<usize> {
    let root = || Some(context?.root()?.id.as_deref()?.to_owned());
    let id = id.map(|id| spelt(id, context)).or_else(root)?;
    let mut filled = owner.filled.iter().flatten();
    Some(filled.find(|it| spelt(&it.1.container, context) == id)?.0)
}

pub fn text_column<'a>(
    (method, column): (&'a Method, &'a Column),
    (owner, scope): (&Owner, &Scope),
    earlier: &[TextColumn<'_>],
    report: &mut Report,
) -> Option<TextColumn<'a>> {
    let (id, item) = (&column.id, report.ok(item(method))?);
    if owner.kind == OwnerKind::Subclass {
        report.error(
            id,
            "`#[column]` needs a view with a `#[bind_rows]` field, and a subclass has none",
        );
        return None;
    }
    let filled = owner.filled.as_ref()?;
    let (found, field) = match scope {
        Scope::Broken => return None,
        Scope::NoLayout => {
            let mut tables = filled.iter().filter(|it| it.1.row.is_none()).map(|it| it.0);
            (
                None,
                tables.next().filter(|first| tables.all(|it| it == *first)),
            )
        }
        Scope::Layout(context) => {
            let object = context.require(id, report)?;
            (
                Some((context, object)),
                report.ok(field_above(id, context, owner))?,
            )
        }
    };
    let found = found.map(|(context, object)| (&**context, object));
    report.ok(refuse_replaced(
        id,
        found,
        &[("factory", true), ("sorter", true)],
    ))?;
    let place = Place::new(id, vec![COLUMN], found);
    let has_cells =
        |rows: &Rows| (rows.cells.iter()).any(|it| spelt(&it.column, scope.context()) == place.id);
    if filled.iter().any(|it| has_cells(&it.1)) {
        report.error(
            id,
            format!("`{id}` has its cells already, from `#[bind_rows]`"),
        );
    }
    for other in earlier.iter().filter(|it| it.place.id == place.id) {
        let message = format!("`{id}` has its cells already, from `{}`", other.method.name);
        report.clash(&other.method.condition, id.span, message);
    }
    let followed = followed(owner, method, report);
    Some(TextColumn {
        followed,
        method,
        column,
        place,
        item,
        field,
    })
}

fn item(method: &Method) -> syn::Result<Type> {
    match (&method.parameters[..], method.asyncness, &method.returns) {
        ([item], None, Some(_))
            if Shape::of(item).borrow == Borrow::Shared && !Shape::of(item).optional =>
        {
            Ok(Shape::of(item).core)
        }
        _ => refuse(
            &method.name,
            "a `#[column]` method takes the item, returns its text, and is not async\nhelp: write `fn(&self, item: &Item) -> String`",
        ),
    }
}

/// The field that fills the view of the column `id`. A flattened struct may do that unseen.
fn field_above(id: &Name, context: &Context, owner: &Owner) -> syn::Result<Option<usize>> {
    let column = context
        .find(id)
        .filter(|it| context.subject(it).is_a(COLUMN) != Some(false));
    let Some(table) = column.and_then(|it| context.layout().ancestors(it).next()) else {
        let object = context
            .find(id)
            .map(|it| context.describe(it))
            .unwrap_or_default();
        return refuse(
            id,
            format!("`#[column]` fills a {COLUMN} of a column view, and not {object}"),
        );
    };
    let name = Name {
        text: table.id.as_deref().unwrap_or("id").to_owned(),
        span: id.span,
    };
    let field = table
        .id
        .as_ref()
        .and_then(|_| list_of(Some(&name), owner, Some(context)));
    if field.is_none() && owner.kind != OwnerKind::Host {
        let table = context.describe(table);
        return refuse(
            id,
            format!(
                "`{id}` is a column of {table}, which has no items\nhelp: put `#[bind_rows({name})]` on a `List` or `Listing` field"
            ),
        );
    }
    Ok(field)
}

/// Whether a parameter of an item listener may be the item, as `&T` or `Option<&T>`.
pub fn may_be_listed(parameter: &Shape) -> bool {
    const LISTS: [&str; 5] = [
        "GtkListBase",
        "GtkColumnView",
        "GtkListBox",
        "GtkFlowBox",
        "GtkDropDown",
    ];
    let is_emitter = |class: &&'static bind_layout::catalogue::Class| {
        (parameter.library.is_some() && class.is_widget())
            || ["GtkWidget", "AdwComboRow"].contains(&class.name())
            || LISTS.iter().any(|it| class.is_a(it))
    };
    parameter.borrow == Borrow::Shared
        && parameter.name != "str"
        && !parameter.likely_classes().iter().any(is_emitter)
}

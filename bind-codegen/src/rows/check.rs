//! Holds each `#[bind_rows]` against the layout: the container exists, and has room for all of it.

use bind_layout::{Object, catalogue};
use syn::Type;

use super::model::{Cells, Lent, Rows, Select};
use crate::{
    check::layout::{context::Context, load, scope::Scope},
    model::{Field, Name, Shape, View, spelling, wrapped},
    report::{Report, nearest, refuse, with_help},
};

const TABLE: &str = "GtkColumnView";
pub const COLUMN: &str = "GtkColumnViewColumn";

/// Each container, with whether it has headers and whether its selection can be chosen.
const CONTAINERS: [(&str, bool, bool); 9] = [
    ("GtkListView", true, true),
    ("GtkGridView", false, true),
    (TABLE, true, true),
    ("GtkListBox", false, true),
    ("GtkFlowBox", false, true),
    ("GtkBox", false, false),
    ("AdwPreferencesGroup", false, false),
    ("GtkDropDown", true, false),
    ("AdwComboRow", true, false),
];

/// One container, with all that the attributes of one field give it.
pub struct Container<'a> {
    pub field: &'a Field,
    pub place: Place,
    pub parts: Vec<&'a Rows>,
    pub cells: Vec<(Place, &'a Cells, &'a Rows)>,
    pub select: Option<Select>,
}

/// An object that is to be filled.
pub struct Place {
    /// As the layout spells it.
    pub id: String,
    /// It must be one of these. That is checked once the object is known.
    pub classes: Vec<&'static str>,
    /// `path:line`, if the build cannot see its class.
    pub line: Option<String>,
}

impl Place {
    pub fn new(id: &Name, classes: Vec<&'static str>, found: Option<(&Context, &Object)>) -> Self {
        let unseen = found.filter(|(context, object)| !context.subject(object).exact);
        Self {
            id: spelt(id, found.map(|it| it.0)),
            classes,
            line: unseen.map(|(context, object)| context.line_of(object)),
        }
    }
}

pub fn spelt(id: &Name, context: Option<&Context>) -> String {
    let found = context.and_then(|it| it.find(id)?.id.as_deref());
    found.unwrap_or(&id.text).to_owned()
}

pub fn containers<'a>(view: &'a View, scope: &Scope, report: &mut Report) -> Vec<Container<'a>> {
    let mut groups: Vec<(String, &Field, Vec<&Rows>)> = Vec::new();
    for field in view.fields.iter().filter(|it| !it.rows.is_empty()) {
        if report.ok(check_field(view, field)).is_none() {
            continue;
        }
        for rows in &field.rows {
            let (name, id) = (&rows.container, spelt(&rows.container, scope.context()));
            match groups.iter_mut().find(|it| it.0 == id) {
                None => groups.push((id, field, vec![rows])),
                Some((_, same, parts)) if same.member == field.member => parts.push(rows),
                Some((_, other, _)) => {
                    let other = spelling(&other.member);
                    report.error(
                        name,
                        format!("`{name}` is filled already, from the field `{other}`"),
                    );
                }
            }
        }
    }
    let groups = groups
        .into_iter()
        .filter(|_| !matches!(scope, Scope::Broken));
    let check = |(_, field, parts)| container(field, parts, scope.context(), report);
    groups.filter_map(check).collect()
}

fn check_field(view: &View, field: &Field) -> syn::Result<()> {
    let shape = Shape::of(&field.ty);
    if shape.is_certain() || shape.is_no_object() || shape.optional {
        let message = format!(
            "`#[bind_rows]` goes on a `List<_>` or a `Listing<_>`, but this field is a `{}`\nhelp: any other model takes its rows from `bind_core::factory`",
            spelling(&field.ty)
        );
        return refuse(&field.ty, message);
    }
    let names = Vec::from_iter(
        view.fields
            .iter()
            .filter_map(|it| Some(it.name()?.to_string())),
    );
    for lent in field.rows.iter().flat_map(|it| &it.inject) {
        if let Lent::Field(path) = lent
            && !names.contains(&path.field.to_string())
        {
            let help = nearest(&path.field.to_string(), names.iter().map(String::as_str));
            let message = format!("`{}` has no field `{}`", view.name, path.field);
            return refuse(&path.field, with_help(message, help));
        }
    }
    let one = field
        .rows
        .iter()
        .find_map(|it| it.select.filter(|it| it.0 == Select::One));
    match one.filter(|_| shares_several(field)) {
        Some((_, span)) => Err(syn::Error::new(
            span,
            "a `Listing` has one selection, and another `#[bind_rows]` of this field selects several",
        )),
        None => Ok(()),
    }
}

fn shares_several(field: &Field) -> bool {
    let selects_several = |it: &Rows| matches!(it.select, Some((Select::Several, _)));
    wrapped(&field.ty, "List").is_none() && field.rows.iter().any(selects_several)
}

fn container<'a>(
    field: &'a Field,
    parts: Vec<&'a Rows>,
    context: Option<&Context>,
    report: &mut Report,
) -> Option<Container<'a>> {
    let id = &parts[0].container;
    let found = match context {
        Some(context) => Some((context, context.require(id, report)?)),
        None => None,
    };
    let classes = report.ok(classes(&parts, found))?;
    let mut cells: Vec<(Place, _, _)> = Vec::new();
    for (part, cell) in parts
        .iter()
        .flat_map(|&part| part.cells.iter().map(move |it| (part, it)))
    {
        let Some(place) = column(&cell.column, found, report) else {
            continue;
        };
        if cells.iter().any(|it| it.0.id == place.id) {
            report.error(&cell.column, format!("`{}` is named twice", cell.column));
        }
        cells.push((place, cell, part));
    }
    let select = parts.iter().find_map(|it| Some(it.select?.0));
    Some(Container {
        field,
        place: Place::new(id, classes, found),
        select: select.or(shares_several(field).then_some(Select::Several)),
        parts,
        cells,
    })
}

/// The classes that can take all that `parts` give. `found` has to be one of them.
fn classes(parts: &[&Rows], found: Option<(&Context, &Object)>) -> syn::Result<Vec<&'static str>> {
    let id = &parts[0].container;
    let shown = found.map_or_else(|| format!("`{id}`"), |(context, it)| context.describe(it));
    let once = |what: &str, of: fn(&Rows) -> Option<&Type>| {
        let mut given = parts.iter().filter_map(|it| of(it));
        match (given.next(), given.next()) {
            (_, Some(second)) => refuse(second, format!("`{id}` has its {what} already")),
            (first, None) => Ok(first),
        }
    };
    let (row, header) = (
        once("rows", |it| it.row.as_ref())?,
        once("headers", |it| it.header.as_ref())?,
    );
    let mut left = Vec::from(CONTAINERS);
    let mut narrow =
        |keep: fn(&(&str, bool, bool)) -> bool, blame: &dyn quote::ToTokens, message: String| {
            let may_be = |class| {
                found.is_none_or(|(context, it)| context.subject(it).is_a(class) != Some(false))
            };
            left.retain(|it| keep(it) && may_be(it.0));
            if left.is_empty() {
                refuse(blame, message)
            } else {
                Ok(())
            }
        };
    narrow(
        |_| true,
        id,
        format!(
            "`#[bind_rows]` fills list, grid and column views, list boxes, flow boxes, boxes, preferences groups, drop-downs and combo rows, and not {shown}"
        ),
    )?;
    if let Some(cells) = parts.iter().find_map(|it| it.cells.first()) {
        let help = nearest(&cells.column.text, ["header", "select"]);
        let message = format!(
            "`{}` is no option of `#[bind_rows]`, and {shown} has no columns",
            cells.column
        );
        narrow(|it| it.0 == TABLE, &cells.column, with_help(message, help))?;
    }
    match row {
        Some(row) => narrow(
            |it| it.0 != TABLE,
            row,
            format!(
                "{shown} has no rows of its own, but cells in each column\nhelp: write `column = {}`, or a `#[column]` method",
                spelling(row)
            ),
        )?,
        None => narrow(
            |it| it.0 == TABLE,
            id,
            format!("{shown} needs a view for its rows\nhelp: write `#[bind_rows({id}, Row)]`"),
        )?,
    }
    if let Some(header) = header {
        narrow(
            |it| it.1,
            header,
            format!(
                "{shown} cannot show headers\nhelp: list views, column views, drop-downs and combo rows can"
            ),
        )?;
    }
    if let Some((_, span)) = parts.iter().find_map(|it| it.select) {
        narrow(
            |it| it.2,
            &syn::Ident::new("select", span),
            format!(
                "`select` is for list, grid and column views, list boxes and flow boxes, and not for {shown}"
            ),
        )?;
    }
    if let Some(header) = header {
        refuse_too_new(header, left[0].0)?;
    }
    if let Some(part) = parts
        .iter()
        .find(|it| !it.inject.is_empty() && it.views().next().is_none())
    {
        return refuse(
            &part.container,
            "`inject` passes values to rows, and this attribute names none",
        );
    }
    let replaced = [
        ("model", true),
        ("factory", row.is_some()),
        ("header-factory", header.is_some()),
    ];
    refuse_replaced(id, found, &replaced)?;
    Ok(left.into_iter().map(|it| it.0).collect())
}

fn refuse_too_new(header: &Type, class: &str) -> syn::Result<()> {
    let property = catalogue::class(class).and_then(|it| it.property("header-factory"));
    let options = load::options(&Default::default());
    match property.and_then(|it| options.too_new(format_args!("a header for sections"), it.history))
    {
        Some(fault) => refuse(header, with_help(fault.message, fault.help)),
        None => Ok(()),
    }
}

/// A property that the layout sets would never be seen.
pub fn refuse_replaced(
    id: &Name,
    found: Option<(&Context, &Object)>,
    properties: &[(&str, bool)],
) -> syn::Result<()> {
    let Some((context, object)) = found else {
        return Ok(());
    };
    let is_set = |name| object.property(name).is_some() || object.is_bound(name);
    match properties
        .iter()
        .find(|(name, is_replaced)| *is_replaced && is_set(name))
    {
        Some((name, _)) => refuse(
            id,
            format!(
                "the layout gives {} a `{name}`, which this would replace\nhelp: remove it from the layout",
                context.describe(object)
            ),
        ),
        None => Ok(()),
    }
}

/// The column `id` of the view `table`.
fn column(id: &Name, table: Option<(&Context, &Object)>, report: &mut Report) -> Option<Place> {
    let Some((context, table)) = table else {
        return Some(Place::new(id, vec![COLUMN], None));
    };
    let column = context.require(id, report)?;
    if column.parent != Some(table.index) || context.subject(column).is_a(COLUMN) == Some(false) {
        let (column, table) = (context.describe(column), context.describe(table));
        report.error(id, format!("{column} is not a column of {table}"));
        return None;
    }
    let found = Some((context, column));
    report.ok(refuse_replaced(
        id,
        found,
        &[("factory", true), ("sorter", true)],
    ))?;
    Some(Place::new(id, vec![COLUMN], found))
}

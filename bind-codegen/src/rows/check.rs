//! Holds each `#[bind_rows]` against the layout: the container exists, and has room for all of it.

use bind_layout::Object;

use super::{
    capacity::{classes, refuse_replaced},
    model::{Cells, Lent, Rows, Select},
};
use crate::{
    check::layout::{context::Context, scope::Scope},
    model::{Field, Name, Shape, View, spelling, wrapped},
    report::{Report, nearest, refuse, with_help},
};

pub const COLUMN: &str = "GtkColumnViewColumn";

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

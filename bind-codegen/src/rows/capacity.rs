//! What each kind of container can be given.

use bind_layout::{Object, catalogue};
use syn::Type;

use super::model::Rows;
use crate::{
    check::layout::{context::Context, load},
    model::{Name, spelling},
    report::{nearest, refuse, with_help},
};

const TABLE: &str = "GtkColumnView";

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

/// The classes that can take all that `parts` give. `found` has to be one of them.
pub fn classes(
    parts: &[&Rows],
    found: Option<(&Context, &Object)>,
) -> syn::Result<Vec<&'static str>> {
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

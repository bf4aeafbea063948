//! Children of a grid that can be attached at their cells.
//!
//! GtkBuilder first puts each child after the last, which it finds by a walk over all of them, and
//! moves it later. If every child names its cell, that first place leaves no trace.

use bind_table::Action;

use crate::Layout;
use crate::model::Object;
use crate::value::parse_int;

/// The arguments of `gtk_grid_attach`, and their defaults.
const CELL: [(&str, Option<i32>); 4] = [
    ("column", None),
    ("row", None),
    ("column-span", Some(1)),
    ("row-span", Some(1)),
];

/// Whether the children of `parent` are attached at their cells, which does all that their
/// `<layout>` says.
pub(super) fn attaches_children(layout: &Layout, parent: &Object) -> bool {
    parent.class_name == "GtkGrid"
        && parent.children().all(|child| {
            let is_plain = child.child_type.is_none() && child.internal.is_none();
            is_plain
                && child
                    .object
                    .is_none_or(|object| attachment(&layout[object]).is_some())
        })
}

pub(super) fn attachment(child: &Object) -> Option<Action> {
    let mut cell = CELL.map(|(_, default)| default);
    let tags = child.custom().filter(|tag| tag.name == "layout");
    for property in tags.flat_map(|tag| &tag.children) {
        let [name] = &property.attributes[..] else {
            return None;
        };
        let index = CELL
            .iter()
            .position(|(it, _)| name.value.replace('_', "-") == *it)?;
        let number = u16::try_from(parse_int(&property.text).ok()?.value).ok()?;
        cell[index] = Some(number.into());
    }
    let [column, row, width, height] = cell;
    Some(Action::Attach {
        child: child.index,
        column: column?,
        row: row?,
        width: width.filter(|&span| span > 0)?,
        height: height.filter(|&span| span > 0)?,
    })
}

//! Children of a grid that can be attached at their cells.
//!
//! GtkBuilder first puts each child after the last, which it finds by a walk over all of them, and
//! moves it later. If every child names its cell, that first place leaves no trace.

use super::words::{Words, words};
use crate::Layout;
use crate::model::Object;
use crate::value::parse_int;

/// The arguments of `gtk_grid_attach`, and their defaults.
const CELL: [(&str, Option<usize>); 4] = [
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
                    .is_none_or(|object| cell(&layout[object]).is_some())
        })
}

pub(super) fn cell(child: &Object) -> Option<Words> {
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
    let span = |span: Option<usize>| span.filter(|&span| span > 0);
    Some(words![column?, row?, span(width)?, span(height)?])
}

//! Edits the items of a menu or a string list, and leaves those that code has added.

use std::ops::Range;

use bind_table::{Action, MenuItem, ObjectId, Tag, Text};
use gtk::{gio, glib, prelude::*};

use super::script::Script;
use crate::inflate::{menu, mistake::Mistake, pass::Pass};

/// Gives `object` the items of `new` in place of those of `old`.
pub(super) fn refill(
    position: ObjectId,
    object: &glib::Object,
    (old, new): (&Script, &Script),
    pass: &mut Pass,
) -> Result<(), Mistake> {
    let old_program = old.program();
    let old_pass = Pass::new(&old_program, 0, Vec::new(), None);
    let may_keep = old.table.domain == new.table.domain;
    if let Some(list) = object.downcast_ref::<gtk::StringList>() {
        let (old, new) = (strings(old, position), strings(new, position));
        let is_at = |it: &&Text, at| {
            list.string(at)
                .is_some_and(|found| found == *old_pass.translate(it))
        };
        let change = Change::of(&old, &new, may_keep, list.n_items(), is_at);
        change.removed.iter().rev().for_each(|&at| list.remove(at));
        for (at, text) in (change.at..).zip(&new[change.added]) {
            list.splice(at, 0, &[&pass.translate(text)]);
        }
    } else if let Some(menu) = object.downcast_ref::<gio::Menu>() {
        let (old, new) = (menu_items(old, position), menu_items(new, position));
        let is_at = |it: &&MenuItem, at| {
            let found = |name| menu.item_attribute_value(at as i32, name, None);
            (it.attributes.iter()).all(|it| found(&it.name) == menu::value(it, &old_pass).ok())
                && (it.links.iter()).all(|it| menu.item_link(at as i32, &it.name).is_some())
        };
        let change = Change::of(&old, &new, may_keep, menu.n_items() as u32, is_at);
        change
            .removed
            .iter()
            .rev()
            .for_each(|&at| menu.remove(at as i32));
        for (at, item) in (change.at..).zip(&new[change.added]) {
            menu.insert_item(at as i32, &menu::item(item, pass)?);
        }
    }
    Ok(())
}

fn strings(script: &Script, list: ObjectId) -> Vec<&Text> {
    let all = script
        .atoms_of(list)
        .flat_map(|(_, it)| match &it.step.action {
            Action::Tag(Tag::Items(items)) => &items[..],
            _ => &[],
        });
    all.collect()
}

fn menu_items(script: &Script, menu: ObjectId) -> Vec<&MenuItem> {
    let all = script
        .atoms_of(menu)
        .flat_map(|(_, it)| match &it.step.action {
            Action::Menu(items) => &items[..],
            _ => &[],
        });
    all.collect()
}

struct Change {
    /// Positions in the living list.
    removed: Vec<u32>,
    at: u32,
    /// Positions among the new items.
    added: Range<usize>,
}

impl Change {
    /// `is_at` says whether an old item is at a position of the living list, which has `length`.
    fn of<T: PartialEq>(
        old: &[T],
        new: &[T],
        may_keep: bool,
        length: u32,
        is_at: impl Fn(&T, u32) -> bool,
    ) -> Self {
        let is_same = |(a, b): &(&T, &T)| may_keep && a == b;
        let start = old.iter().zip(new).take_while(is_same).count();
        let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
        let end = ends.take_while(is_same).count();
        let mut next = 0;
        let find = |item| {
            (next..length)
                .find(|&at| is_at(item, at))
                .inspect(|at| next = at + 1)
        };
        let found = Vec::from_iter(old.iter().map(find));
        let removed = Vec::from_iter(found[start..old.len() - end].iter().flatten().copied());
        let after_start = found[..start].iter().flatten().last().map(|it| it + 1);
        let at = (removed.first().copied().or(after_start)).or(found.into_iter().flatten().next());
        Self {
            removed,
            at: at.unwrap_or(0),
            added: start..new.len() - end,
        }
    }
}

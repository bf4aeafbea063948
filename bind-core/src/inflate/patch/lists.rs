//! Edits the items of a menu or a string list, and leaves those that code has added.

use std::{collections::BTreeMap, ops::Range};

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
        let change = Change::of(&old, &new, |a, b| may_keep && a == b, list.n_items(), is_at);
        change.removed.iter().rev().for_each(|&at| list.remove(at));
        for (at, text) in (change.at..).zip(&new[change.added]) {
            list.splice(at, 0, &[&pass.translate(text)]);
        }
    } else if let Some(menu) = object.downcast_ref::<gio::Menu>() {
        let items = (&*menu_items(old, position), &*menu_items(new, position));
        refill_menu(menu, items, may_keep, &old_pass, pass)?;
    }
    Ok(())
}

/// A section or submenu whose own attributes stay is kept, and refilled in its turn.
fn refill_menu(
    menu: &gio::Menu,
    (old, new): (&[&MenuItem], &[&MenuItem]),
    may_keep: bool,
    old_pass: &Pass,
    pass: &mut Pass,
) -> Result<(), Mistake> {
    let is_at = |it: &&MenuItem, at| {
        let found = |name| menu.item_attribute_value(at as i32, name, None);
        // Of two attributes with one name, the later counts.
        let attributes = BTreeMap::from_iter(it.attributes.iter().map(|it| (&it.name, it)));
        (attributes.values()).all(|it| found(&it.name) == menu::value(it, old_pass).ok())
            && (it.links.iter()).all(|it| menu.item_link(at as i32, &it.name).is_some())
    };
    let is_same = |a: &&MenuItem, b: &&MenuItem| {
        let links = [a, b].map(|it| it.links.iter().map(|it| (&it.name, it.object)));
        let [a_links, b_links] = links;
        may_keep && a.attributes == b.attributes && a_links.eq(b_links)
    };
    let change = Change::of(old, new, is_same, menu.n_items() as u32, is_at);
    for &(before, after, at) in &change.kept {
        for (before, after) in old[before].links.iter().zip(&new[after].links) {
            // One with an id has an atom of its own.
            if before != after
                && before.object.is_none()
                && let Some(inner) = menu.item_link(at as i32, &before.name).and_downcast()
            {
                let [before, after] = [before, after].map(|it| Vec::from_iter(&it.items));
                refill_menu(&inner, (&before, &after), may_keep, old_pass, pass)?;
            }
        }
    }
    change
        .removed
        .iter()
        .rev()
        .for_each(|&at| remove(menu, at as i32, pass));
    for (at, item) in (change.at..).zip(&new[change.added]) {
        menu.insert_item(at as i32, &menu::item(item, pass)?);
    }
    Ok(())
}

/// A popover keeps the pages of the submenus in a submenu that goes, unless they have gone before.
fn remove(menu: &gio::Menu, at: i32, pass: &Pass) {
    let links = menu.iterate_item_links(at);
    let links = Vec::from_iter(std::iter::from_fn(|| links.next()));
    for inner in links
        .iter()
        .filter_map(|it| it.1.downcast_ref::<gio::Menu>())
    {
        if !pass.objects.iter().flatten().any(|it| it == inner) {
            (0..inner.n_items())
                .rev()
                .for_each(|at| remove(inner, at, pass));
        }
    }
    menu.remove(at);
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
    /// The position of each among the old items, among the new, and in the living list.
    kept: Vec<(usize, usize, u32)>,
    /// Positions in the living list.
    removed: Vec<u32>,
    at: u32,
    /// Positions among the new items.
    added: Range<usize>,
}

impl Change {
    /// `is_at` says whether an old item is at a position of the living list, which has `length`.
    fn of<T>(
        old: &[T],
        new: &[T],
        is_same: impl Fn(&T, &T) -> bool,
        length: u32,
        is_at: impl Fn(&T, u32) -> bool,
    ) -> Self {
        let is_same = |(a, b): &(&T, &T)| is_same(a, b);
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
        let at_end = (1..=end).map(|it| (old.len() - it, new.len() - it));
        let kept = (0..start).map(|it| (it, it)).chain(at_end);
        let kept = Vec::from_iter(
            kept.filter_map(|(before, after)| Some((before, after, found[before]?))),
        );
        let after_start = found[..start].iter().flatten().last().map(|it| it + 1);
        let at = (removed.first().copied().or(after_start)).or(found.into_iter().flatten().next());
        Self {
            kept,
            removed,
            at: at.unwrap_or(0),
            added: start..new.len() - end,
        }
    }
}

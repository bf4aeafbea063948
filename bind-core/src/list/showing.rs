//! Tells GTK what a listing shows, so that rows, selection and scroll position stay.

use super::change::Change;
use super::follower::Follower;
use super::model::Arranged;
use super::patches::{Patch, SEARCHED, patches, places_of};
use super::selected::{positions, select_only};
use std::ops::Range;

/// Each signal costs a view a pass over its rows.
const MANY_SIGNALS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Manner {
    /// A view goes on showing the items that it shows.
    InPlace,
    /// If anything moves, a view starts again at its top.
    FromTheTop,
    /// The same, and the sections may be new even if nothing moves.
    NewSections,
}

impl<T> Follower<T> {
    pub fn show(&self, new: &[u32], manner: Manner) {
        if *self.shown.borrow() == new {
            if manner == Manner::NewSections {
                self.changes.changed();
                self.model
                    .upgrade()
                    .inspect(|it| it.sections_changed(0..new.len()));
            }
            return;
        }
        let (selected, length) = (self.selected_indices(), self.shown.borrow().len());
        let patches = (manner == Manner::InPlace).then(|| self.patches_to(new));
        // Rows that are spread over a far longer list leave no position worth keeping.
        match patches.filter(|it| it.len() <= MANY_SIGNALS || new.len() <= 2 * length) {
            Some(patches) => patches.into_iter().rev().for_each(|it| self.apply(it, new)),
            None => {
                self.replace(0..length, &[]);
                self.replace(0..0, new);
            }
        }
        if !selected.is_empty() {
            self.select(&selected);
        }
    }

    fn patches_to(&self, new: &[u32]) -> Vec<Patch> {
        let entries = self.entries.borrow();
        let ids = entries.iter().map(|entry| entry.id);
        let held = self.list.store().wrappers().held_among(ids);
        patches(&self.shown.borrow(), new, &held, entries.len())
    }

    /// All that has a row and stays is in the first part. GTK has no need to search the rest.
    fn apply(&self, patch: Patch, new: &[u32]) {
        let (first, rest) = new[patch.new.clone()].split_at(patch.new.len().min(SEARCHED * 3 / 2));
        let end = patch.old.start + first.len();
        self.replace(patch.old, first);
        self.replace(end..end, rest);
    }

    /// Shows the entries `indices` at `places`, with one signal.
    pub fn replace(&self, places: Range<usize>, indices: &[u32]) {
        let change = Change::of(places.clone(), indices.len()).safe_for_views(|places| {
            let (entries, shown) = (self.entries.borrow(), self.shown.borrow());
            let ids = shown[places].iter().map(|&it| entries[it as usize].id);
            self.list.store().wrappers().holds_any(ids)
        });
        if change.is_empty() {
            return;
        }
        (self.shown.borrow_mut()).splice(places, indices.iter().copied());
        self.changes.changed();
        let Some(model) = self.model.upgrade() else {
            return;
        };
        change.emit(&model);
        // GTK would leave a header with the item that was the first of its section.
        let place = change.position;
        if change.added == 0 && self.section(place).is_some_and(|it| it.start == place) {
            model.sections_changed(place..place + 1);
        }
    }

    /// In ascending order.
    fn selected_indices(&self) -> Vec<u32> {
        let places = self.selection.upgrade().as_ref().map(positions);
        let shown = self.shown.borrow();
        let places = places.into_iter().flatten();
        let mut indices = Vec::from_iter(places.filter_map(|it| shown.get(it as usize).copied()));
        indices.sort_unstable();
        indices
    }

    /// Selects those of the ascending `indices` that are shown, and no others.
    pub fn select(&self, indices: &[u32]) {
        let places = places_of(indices, &self.shown.borrow(), self.entries.borrow().len());
        if let Some(selection) = self.selection.upgrade() {
            select_only(&selection, places.into_iter().map(|it| it.0 as u32));
        }
    }
}

//! Tells GTK what a listing shows, so that rows, selection and scroll position stay.

use super::change::Change;
use super::follower::Follower;
use super::model::Arranged;
use super::patches::{Patch, SEARCHED, patches, places_of};
use super::selected::{positions, select_only};
use std::ops::Range;

/// Each signal costs a view a pass over its rows.
const MANY_SIGNALS: usize = 8;
/// Far from its rows, a view holds the focused item and the selected one.
const HELD_WITHOUT_A_VIEW: usize = 2;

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
        let held = Vec::from_iter(self.identities().wrapped_among(entries.iter()));
        patches(&self.shown.borrow(), new, &held, entries.len())
    }

    /// All that has a row and stays is in the first part. GTK has no need to search the rest.
    fn apply(&self, patch: Patch, new: &[u32]) {
        let (first, rest) = new[patch.new.clone()].split_at(patch.new.len().min(SEARCHED * 3 / 2));
        let head = self.head_to_lift(&patch.old);
        let (start, end) = (patch.old.start - head.len(), patch.old.end - head.len());
        self.replace(0..head.len(), &[]);
        self.replace(start..end, first);
        self.replace(start + first.len()..start + first.len(), rest);
        self.replace(0..0, &head);
    }

    /// Where older GTK needs a change to begin at zero, it would search all the items above the
    /// rows. So those are taken out meanwhile, unless another view shows some of them.
    fn head_to_lift(&self, places: &Range<usize>) -> Vec<u32> {
        if places.start < 2 * SEARCHED || self.signal_for(places.clone(), 0).position > 0 {
            return Vec::new();
        }
        let is_held = |&place: &usize| self.holds_any(place..place + 1);
        let length = (0..places.start)
            .rfind(|it| !is_held(it))
            .map_or(0, |it| it + 1);
        match (0..length).filter(is_held).nth(HELD_WITHOUT_A_VIEW) {
            None => self.shown.borrow()[..length].to_vec(),
            Some(_) => Vec::new(),
        }
    }

    fn holds_any(&self, places: Range<usize>) -> bool {
        let (entries, shown) = (self.entries.borrow(), self.shown.borrow());
        let items = shown[places].iter().map(|&it| &entries[it as usize]);
        self.identities().any_wrapped(items)
    }

    fn signal_for(&self, places: Range<usize>, added: usize) -> Change {
        Change::of(places, added).safe_for_views(|places| self.holds_any(places))
    }

    /// Shows the entries `indices` at `places`, with one signal.
    pub fn replace(&self, places: Range<usize>, indices: &[u32]) {
        let change = self.signal_for(places.clone(), indices.len());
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

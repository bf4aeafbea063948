//! The arguments of one `items-changed` signal.

use gtk::{gio, prelude::*};
use std::ops::Range;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Change {
    pub position: usize,
    pub removed: usize,
    pub added: usize,
}

impl Change {
    pub fn of(removed: Range<usize>, added: usize) -> Self {
        Self {
            position: removed.start,
            removed: removed.len(),
            added,
        }
    }

    pub fn edit(position: usize) -> Self {
        Self::of(position..position + 1, 1)
    }

    /// The smallest change that turns `old` into `new`.
    pub fn between<T: PartialEq>(old: &[T], new: &[T]) -> Self {
        let same = |(a, b): &(&T, &T)| a == b;
        let position = old.iter().zip(new).take_while(same).count();
        let (old, new) = (&old[position..], &new[position..]);
        let from_the_end = old.iter().rev().zip(new.iter().rev());
        let tail = from_the_end.take_while(same).count();
        Self {
            position,
            removed: old.len() - tail,
            added: new.len() - tail,
        }
    }

    pub fn is_empty(self) -> bool {
        self.removed + self.added == 0
    }

    pub fn removed_range(self) -> Range<usize> {
        self.position..self.position + self.removed
    }

    pub fn added_range(self) -> Range<usize> {
        self.position..self.position + self.added
    }

    /// The same change in a form that a list view takes correctly.
    ///
    /// Before GTK 4.12, a removal that begins amid items without rows is counted from the first of
    /// those. If it reaches items with rows, some of these rows stay, with items that are gone or
    /// elsewhere, and GTK later warns of a "Duplicate item". One that begins at zero is safe.
    pub fn safe_for_views(self, has_rows: impl FnOnce(Range<usize>) -> bool) -> Self {
        let at_risk = self.position > 0 && self.removed > 1 && gtk::minor_version() < 12;
        match at_risk && has_rows(self.position + 1..self.position + self.removed) {
            true => Self::of(0..self.position + self.removed, self.position + self.added),
            false => self,
        }
    }

    /// Makes the change to `items`, and returns the removed ones. Replacing all copies nothing.
    pub fn apply<T>(self, items: &mut Vec<T>, added: Vec<T>) -> Vec<T> {
        match self.removed == items.len() {
            true => std::mem::replace(items, added),
            false => items.splice(self.removed_range(), added).collect(),
        }
    }

    pub fn emit(self, model: &impl IsA<gio::ListModel>) {
        if !self.is_empty() {
            model.items_changed(self.position as u32, self.removed as u32, self.added as u32);
        }
    }
}

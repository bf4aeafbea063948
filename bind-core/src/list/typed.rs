//! `List<T>`: the typed face of the store.

use super::addresses::address;
use super::held::Held;
use super::store::{Inner, Model, Store};
use gtk::glib::subclass::prelude::*;
use gtk::prelude::*;
use gtk::{gio, glib};
use std::ops::{Bound, RangeBounds};
use std::rc::Rc;
use std::{ptr, vec};

glib::wrapper! {
    /// A list of Rust values that is a [`gio::ListModel`]. A clone is another handle to it.
    ///
    /// Items are handed out as `Rc<T>`, so any handler may change the list while it looks at one.
    /// If the list or GTK is the last to hold an item, a panic in its `Drop` is logged as a critical.
    /// Positions are `u32`, as everywhere in GTK. An item is wrapped in a `GObject` only while GTK
    /// holds it. A binding that reads the list follows it.
    ///
    /// ```
    /// let scores = bind_core::List::from_iter([3, 5]);
    /// scores.push(8);
    /// scores.update(0, |score| *score += 1);
    /// assert_eq!(scores.iter().map(|score| *score).sum::<i32>(), 17);
    /// ```
    pub struct List<T: 'static>(ObjectSubclass<Inner>) @implements gio::ListModel;
}

impl<T> List<T> {
    /// An empty list.
    #[must_use]
    pub fn new() -> Self {
        glib::Object::new()
    }

    /// The number of items.
    #[must_use]
    pub fn len(&self) -> u32 {
        self.read().items().len() as u32
    }

    /// Whether there are no items.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The item at `position`.
    #[must_use]
    pub fn get(&self, position: u32) -> Option<Rc<T>> {
        Some(Rc::clone(self.read().items().get(position as usize)?))
    }

    /// The items as they are now. Changing the list does not disturb the iterator.
    pub fn iter(&self) -> vec::IntoIter<Rc<T>> {
        values_of(&self.read().items()).into_iter()
    }

    /// The position of the first item that `matches`.
    pub fn position(&self, mut matches: impl FnMut(&T) -> bool) -> Option<u32> {
        (0..self.len()).find(|&position| self.get(position).is_some_and(|item| matches(&item)))
    }

    /// The position of this very item, such as the one that a row's handler was given.
    /// It finds an item that has been edited since, and is `None` once that has been removed.
    #[must_use]
    pub fn position_of(&self, item: &T) -> Option<u32> {
        let store = self.read();
        // From the last one on, so that a loop over the items finds each at once.
        let position = store.find(ptr::from_ref(item).addr(), store.last_found.get())?;
        store.last_found.set(position);
        Some(position as u32)
    }

    /// Adds an item at the end.
    pub fn push(&self, item: T) {
        self.extend([item]);
    }

    /// Adds items at the end, with one signal.
    pub fn extend(&self, items: impl IntoIterator<Item = T>) {
        self.splice_ends(|len| (len, len), items);
    }

    /// Adds an item before `position`.
    ///
    /// # Panics
    ///
    /// If `position` is greater than the length.
    #[track_caller]
    pub fn insert(&self, position: u32, item: T) {
        self.splice(position..position, [item]);
    }

    /// Removes the item at `position`.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[track_caller]
    pub fn remove(&self, position: u32) -> Rc<T> {
        let item = Rc::clone(&self.item_at(position));
        self.splice(position..=position, []);
        item
    }

    /// Replaces a range of items with one signal, and returns them. `..` replaces all.
    ///
    /// # Panics
    ///
    /// If the range is not within the list.
    #[track_caller]
    pub fn splice(
        &self,
        range: impl RangeBounds<u32>,
        items: impl IntoIterator<Item = T>,
    ) -> Vec<Rc<T>> {
        let start = match range.start_bound() {
            Bound::Included(&start) => start as usize,
            Bound::Excluded(&start) => (start as usize).saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = |len| match range.end_bound() {
            Bound::Included(&end) => (end as usize).saturating_add(1),
            Bound::Excluded(&end) => end as usize,
            Bound::Unbounded => len,
        };
        values_of(&self.splice_ends(|len| (start, end(len)), items))
    }

    /// Removes the items that are not to `keep`, with one signal. The others stay selected.
    pub fn retain(&self, mut keep: impl FnMut(&T) -> bool) {
        let items = self.store().items().clone();
        let doomed = Vec::from_iter(items.iter().filter(|item| !keep(item)).cloned());
        drop(items);
        self.remove_all(doomed.iter().map(|item| address(item)));
    }

    /// Removes every item.
    pub fn clear(&self) {
        self.splice_ends(|len| (0, len), []);
    }

    /// Gives the item at `position` a new value, and returns the old one. Its row shows the value
    /// and stays selected, and sorters and filters judge it again.
    ///
    /// # Panics
    ///
    /// If there is no such item.
    #[track_caller]
    pub fn set(&self, position: u32, item: T) -> Rc<T> {
        let old = self.item_at(position);
        self.edit(&old, Held::from(item), position as usize);
        Rc::clone(&old)
    }

    /// [Sets](Self::set) the item at `position` to a changed copy of itself.
    ///
    /// # Panics
    ///
    /// If there is no such item.
    #[track_caller]
    pub fn update<R>(&self, position: u32, change: impl FnOnce(&mut T) -> R) -> R
    where
        T: Clone,
    {
        let old = self.item_at(position);
        let mut item = T::clone(&old);
        let result = change(&mut item);
        self.edit(&old, Held::from(item), position as usize);
        result
    }

    /// Announces that the item at `position` has changed in place, as through a `Cell`.
    ///
    /// # Panics
    ///
    /// If there is no such item.
    #[track_caller]
    pub fn refresh(&self, position: u32) {
        let item = self.item_at(position);
        self.edit(&item, item.clone(), position as usize);
    }

    /// The store, for a caller who is to follow the list.
    pub(super) fn read(&self) -> &Store<T> {
        let store = self.store();
        store.changes.read();
        store
    }

    pub(super) fn store(&self) -> &Store<T> {
        let model = self.dynamic_cast_ref::<Model>();
        model.expect("both wrap the same class").imp().store()
    }

    #[track_caller]
    pub(super) fn item_at(&self, position: u32) -> Held<T> {
        match self.store().items().get(position as usize) {
            Some(item) => item.clone(),
            None => panic!("no position {position} in a list of {}", self.len()),
        }
    }

    /// The ends are worked out last, because the iterator is free to use the list.
    #[track_caller]
    fn splice_ends(
        &self,
        ends: impl FnOnce(usize) -> (usize, usize),
        items: impl IntoIterator<Item = T>,
    ) -> Vec<Held<T>> {
        let added = Vec::from_iter(items.into_iter().map(Held::from));
        let len = self.store().items().len();
        let (start, end) = ends(len);
        assert!(
            start <= end && end <= len,
            "no range {start}..{end} in a list of {len}"
        );
        self.replace(start..end, added)
    }
}

pub(super) fn values_of<T>(items: &[Held<T>]) -> Vec<Rc<T>> {
    items.iter().map(|item| Rc::clone(item)).collect()
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let list = Self::new();
        list.extend(items);
        list
    }
}

impl<T> IntoIterator for &List<T> {
    type Item = Rc<T>;
    type IntoIter = vec::IntoIter<Rc<T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

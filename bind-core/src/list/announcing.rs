//! Changes a list's items, and tells GTK of each change in its turn.
//!
//! No borrow is held while other code runs, be it a signal handler, a closure or an item's `Drop`.

use super::List;
use super::addresses::{AddressMap, address};
use super::change::Change;
use super::held::Held;
use super::item::Item;
use crate::state::batch;
use std::mem;
use std::ops::Range;
use std::rc::Rc;

impl<T> List<T> {
    pub(super) fn replace(&self, range: Range<usize>, added: Vec<Held<T>>) -> Vec<Held<T>> {
        let (store, change) = (self.store(), Change::of(range, added.len()));
        if change.is_empty() {
            return Vec::new();
        }
        let announced = self.safe_for_views(change, &store.items());
        let removed = self.change_items(change, added);
        self.announce(announced);
        removed
    }

    /// Removes scattered items, given by the addresses of their `values`, with one signal.
    /// Those between them keep their identity.
    pub(super) fn remove_all(&self, values: impl Iterator<Item = usize>) -> Vec<Held<T>> {
        let (identities, items) = (&self.store().identities, self.store().items());
        let keys = AddressMap::from_iter(values.map(|it| (identities.key(it), ())));
        let doomed = |item: &Held<T>| keys.contains_key(&identities.key(address(item)));
        let start = items.iter().position(doomed).unwrap_or(0);
        let end = items.iter().rposition(doomed).map_or(0, |last| last + 1);
        let (removed, kept) = items[start..end].iter().cloned().partition(doomed);
        drop(items);
        self.replace(start..end, kept);
        removed
    }

    /// Gives a `new` value to the item that has or had `earlier`, unless it has been removed.
    pub(super) fn edit(&self, earlier: &Rc<T>, new: Held<T>, likely: usize) {
        let store = self.store();
        let Some(position) = store.find(address(earlier), likely) else {
            return;
        };
        let old = (self.change_items(Change::edit(position), vec![new.clone()])).remove(0);
        if old != new {
            (store.identities).record_edit(Rc::<T>::clone(&old), Rc::<T>::clone(&new));
        }
        (store.unannounced_edits.borrow_mut()).push_back((new, position));
        self.announce(Change::default());
    }

    fn change_items(&self, change: Change, added: Vec<Held<T>>) -> Vec<Held<T>> {
        let store = self.store();
        let items = &mut *store.items.borrow_mut();
        if !store.announcing.get() {
            return store.sharers.apply(change, items, added);
        }
        (store.frozen.borrow_mut()).get_or_insert_with(|| items.clone());
        change.apply(Rc::make_mut(items), added)
    }

    fn safe_for_views(&self, change: Change, old: &[Held<T>]) -> Change {
        let identities = &self.store().identities;
        change.safe_for_views(|gone| identities.any_wrapped(&old[gone]))
    }

    /// What follows the list runs once GTK knows of the change.
    fn announce(&self, change: Change) {
        let store = self.store();
        batch(|| {
            store.changes.changed();
            if !store.announcing.replace(true) {
                self.tell_gtk(change);
                store.announcing.set(false);
            }
        });
    }

    /// Tells of `change`, then of all that listeners did in response.
    fn tell_gtk(&self, change: Change) {
        let store = self.store();
        change.emit(self);
        loop {
            let edit = store.unannounced_edits.borrow_mut().pop_front();
            if let Some((value, position)) = edit {
                self.announce_edit(&value, position);
            } else if let Some(old) = store.frozen.take() {
                let change = Change::between(&old, &store.items());
                self.safe_for_views(change, &old).emit(self);
            } else {
                break;
            }
        }
    }

    fn announce_edit(&self, value: &Held<T>, likely: usize) {
        let store = self.store();
        let items = store.visible_items();
        let position = (store.identities).find(&**items, items.len(), address(value), likely);
        drop(items);
        let Some(position) = position else { return };
        let _old = (store.frozen.borrow_mut().as_mut())
            .map(|frozen| mem::replace(&mut Rc::make_mut(frozen)[position], value.clone()));
        let item = Item::of(Rc::<T>::clone(value), position, &store.identities);
        // Sorters and filters take this for a new item. Selections and list widgets recognise the
        // wrapper and keep its row, which is why the row has to watch it.
        let announce = || Change::edit(position).emit(self);
        item.edit(Rc::<T>::clone(value), announce);
    }
}

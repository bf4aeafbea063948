//! Tells which values are those of one item, before and after its edits.
//!
//! Most items are known by the address of their value alone, and cost nothing here. An item has a
//! record only while GTK holds it, or while somebody holds an earlier value of it.

use super::addresses::{AddressMap, address};
use super::held::Held;
use gtk::glib;
use std::any::Any;
use std::cell::RefCell;
use std::ops::Index;
use std::rc::{Rc, Weak};

/// What the values of one item share: the one object that stands for it.
type Identity = Rc<glib::WeakRef<glib::Object>>;

struct Record {
    /// It keeps any other value from being given this address.
    value: Weak<dyn Any>,
    identity: Identity,
}

impl Record {
    fn is_needed(&self) -> bool {
        Rc::strong_count(&self.identity) > 1 || self.identity.upgrade().is_some()
    }
}

/// Those of one list.
#[derive(Default)]
pub(super) struct Identities(RefCell<AddressMap<Record>>);

impl Identities {
    /// It is equal for the values of one item, until an item is next edited or wrapped.
    pub fn key(&self, value: usize) -> usize {
        (self.0.borrow().get(&value)).map_or(value, |it| address(&it.identity))
    }

    /// Where the item is whose value is, or was before an edit, at the address `value`.
    pub fn find<T>(
        &self,
        items: &impl Index<usize, Output = Held<T>>,
        count: usize,
        value: usize,
        likely: usize,
    ) -> Option<usize> {
        let (key, start) = (self.key(value), likely.min(count));
        let is_it = |other| other == value || (key != value && self.key(other) == key);
        let mut positions = (start..count).chain(0..start);
        positions.find(|&position| is_it(address(&items[position])))
    }

    pub fn record_edit(&self, old: Rc<dyn Any>, new: Rc<dyn Any>) {
        let identity = self.identity_of(&old);
        self.record(&new, identity);
    }

    /// The object that stands for the item, if GTK holds one, as it does for a row or a selection.
    pub fn wrapper_of(&self, value: usize) -> Option<glib::Object> {
        self.0.borrow().get(&value)?.identity.upgrade()
    }

    pub fn record_wrapper(&self, value: &Rc<dyn Any>, wrapper: &glib::Object) {
        self.identity_of(value).set(Some(wrapper));
    }

    /// For a wrapper that has gone. A weak-ref callback may have got a new one already.
    pub fn forget_unless_needed(&self, value: usize) {
        let mut records = self.0.borrow_mut();
        if records.get(&value).is_some_and(|it| !it.is_needed()) {
            records.remove(&value);
        }
    }

    /// The positions of those `items` that GTK holds.
    pub fn wrapped_among<'a, T: 'a>(
        &self,
        items: impl IntoIterator<Item = &'a Held<T>>,
    ) -> impl Iterator<Item = u32> {
        let any_may_be = !self.0.borrow().is_empty();
        let items = (0..).zip(items).take_while(move |_| any_may_be);
        items.filter_map(|(position, it)| self.wrapper_of(address(it)).map(|_| position))
    }

    pub fn any_wrapped<'a, T: 'a>(&self, items: impl IntoIterator<Item = &'a Held<T>>) -> bool {
        self.wrapped_among(items).next().is_some()
    }

    fn identity_of(&self, value: &Rc<dyn Any>) -> Identity {
        let known = (self.0.borrow().get(&address(value))).map(|it| it.identity.clone());
        known.unwrap_or_else(|| {
            let identity = Identity::default();
            self.record(value, identity.clone());
            identity
        })
    }

    fn record(&self, value: &Rc<dyn Any>, identity: Identity) {
        let mut records = self.0.borrow_mut();
        // Only when it would grow, so that many edits do not take quadratic time.
        if records.len() == records.capacity() {
            records.retain(|_, it| it.value.strong_count() > 0);
            records.retain(|_, it| it.is_needed());
            let kept = records.len();
            records.shrink_to(2 * kept);
            records.reserve(kept);
        }
        let (key, value) = (address(value), Rc::downgrade(value));
        records.insert(key, Record { value, identity });
    }
}

#[cfg(test)]
mod tests {
    use crate::list::List;
    use gtk::prelude::*;

    fn records(list: &List<u32>) -> usize {
        list.store().identities.0.borrow().len()
    }

    #[test]
    fn an_item_has_a_record_only_while_its_object_lives() {
        let list = List::from_iter(0..100);
        assert_eq!(records(&list), 0);
        let objects = Vec::from_iter((0..100).map(|position| list.item(position)));
        assert_eq!(records(&list), 100);
        drop(objects);
        assert_eq!(records(&list), 0);
    }

    #[test]
    fn edits_leave_no_records_to_pile_up_and_lose_none_that_is_needed() {
        let list = List::from_iter(0..1_000);
        let (first_value, object) = (list.get(7).unwrap(), list.item(8));
        for position in (0..1_000).cycle().take(10_000) {
            list.update(position, |it| *it += 1);
        }
        assert!(records(&list) < 32, "{} records", records(&list));
        assert_eq!(list.position_of(&first_value), Some(7));
        assert_eq!(list.item(8), object);
    }
}

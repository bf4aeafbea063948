//! The `GObject` that stands for one item of a list, for as long as GTK holds it.

use super::addresses::address;
use super::held::Held;
use super::identity::Identities;
use crate::base::guard_against_panic;
use gtk::glib::{self, subclass::prelude::*};
use gtk::prelude::*;
use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Item {
        pub(super) value: RefCell<Option<Held<dyn Any>>>,
        pub(super) owner: OnceCell<Rc<Identities>>,
        pub(super) last_position: Cell<usize>,
        pub(super) watchers: RefCell<Vec<Weak<dyn Fn()>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Item {
        const NAME: &str = "BindListItem";
        // A program may link two versions of this crate.
        const ALLOW_NAME_CONFLICT: bool = true;
        type Type = super::Item;
    }

    impl ObjectImpl for Item {}

    impl Drop for Item {
        fn drop(&mut self) {
            if let (Some(owner), Some(value)) = (self.owner.get(), self.value.get_mut()) {
                owner.forget_unless_needed(address(value));
            }
        }
    }
}

glib::wrapper! {
    pub struct Item(ObjectSubclass<imp::Item>);
}

impl Item {
    /// The wrapper of the item that has `value`. An item never has two.
    pub(super) fn of(value: Rc<dyn Any>, position: usize, owner: &Rc<Identities>) -> Self {
        let item = Self::existing(&value, owner).unwrap_or_else(|| {
            let item: Self = glib::Object::new();
            owner.record_wrapper(&value, item.upcast_ref());
            item.imp().owner.get_or_init(|| owner.clone());
            item.imp().value.replace(Some(Held::new(value)));
            item
        });
        item.imp().last_position.set(position);
        item
    }

    fn existing(value: &Rc<dyn Any>, owner: &Identities) -> Option<Self> {
        owner.wrapper_of(address(value)).and_downcast()
    }

    /// Corrects a wrapper that a listing has made while it lagged behind an edit.
    pub(super) fn bring_up_to_date(value: Rc<dyn Any>, owner: &Rc<Identities>) {
        let is_behind = |item: &Self| item.value_from(owner) != Some(address(&value));
        if let Some(item) = Self::existing(&value, owner).filter(is_behind) {
            item.edit(value, || {});
        }
    }

    /// The address of its value, if it comes from the list of `owner`.
    pub(super) fn value_from(&self, owner: &Rc<Identities>) -> Option<usize> {
        let ours = Rc::ptr_eq(self.imp().owner.get()?, owner);
        Some(address(
            self.imp().value.borrow().as_ref().filter(|_| ours)?,
        ))
    }

    /// Where the item was when it was last asked for.
    pub(super) fn last_position(&self) -> usize {
        self.imp().last_position.get()
    }

    /// Sets the value, runs `announce`, and then tells those who were watching before that.
    pub(super) fn edit(&self, value: Rc<dyn Any>, announce: impl FnOnce()) {
        self.imp().value.replace(Some(Held::new(value)));
        let watchers = self.imp().watchers.borrow().clone();
        announce();
        for changed in watchers.iter().filter_map(Weak::upgrade) {
            // An unwind from here would leave the list announcing for ever.
            guard_against_panic("the row of an edited item", &*changed);
        }
    }
}

/// The value that `object` stands for, if it is the wrapper of a list's item.
pub(crate) fn payload(object: &glib::Object) -> Option<Rc<dyn Any>> {
    let value = object.downcast_ref::<Item>()?.imp().value.borrow();
    value.as_deref().cloned()
}

/// Keeps a callback of [`watch`] connected.
#[must_use]
pub(crate) struct Watch {
    _changed: Rc<dyn Fn()>,
}

/// Calls `changed` after each edit of the item, if `object` is the wrapper of a list's item.
/// The caller keeps `object` alive, as a bound row does.
pub(crate) fn watch(object: &glib::Object, changed: impl Fn() + 'static) -> Option<Watch> {
    let mut watchers = object.downcast_ref::<Item>()?.imp().watchers.borrow_mut();
    let changed: Rc<dyn Fn()> = Rc::new(changed);
    watchers.retain(|watcher| watcher.strong_count() > 0);
    watchers.push(Rc::downgrade(&changed));
    Some(Watch { _changed: changed })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::list::List;

    #[test]
    fn a_watch_sees_edits_of_its_own_item_until_it_is_dropped() {
        let list = List::from_iter([1, 2]);
        let object = list.item(1).unwrap();
        let seen = Rc::new(RefCell::new(Vec::new()));
        let watching = watch(&object, {
            let (object, seen) = (object.clone(), seen.clone());
            move || {
                let value = payload(&object).unwrap();
                seen.borrow_mut().push(*value.downcast::<i32>().unwrap());
            }
        });
        list.set(0, 10);
        list.set(1, 20);
        list.insert(0, 0);
        list.update(2, |n| *n += 1);
        drop(watching);
        list.set(2, 30);
        assert_eq!(*seen.borrow(), [20, 21]);
    }

    #[test]
    fn another_object_has_no_payload() {
        let object: glib::Object = glib::Object::new();
        assert!(payload(&object).is_none());
        assert!(watch(&object, || {}).is_none());
    }
}

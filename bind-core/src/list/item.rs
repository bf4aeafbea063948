//! The `GObject` that stands for one item of a list, for as long as GTK holds it.

use super::held::Held;
use super::ids::IdMap;
use super::order::Entry;
use crate::base::guard_against_panic;
use gtk::glib::{self, subclass::prelude::*};
use gtk::prelude::*;
use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};

/// An item as the list stores it. Its id outlasts moves and edits.
#[derive(Clone)]
pub(super) struct Slot {
    pub id: u64,
    pub value: Held<dyn Any>,
}

impl Slot {
    pub fn new(id: u64, value: Rc<dyn Any>) -> Self {
        let value = Held::new(value);
        Self { id, value }
    }

    pub fn entry<T: 'static>(&self) -> Entry<T> {
        let value = Held::new(self.typed());
        Entry { id: self.id, value }
    }

    pub fn typed<T: 'static>(&self) -> Rc<T> {
        let value = Rc::clone(&self.value).downcast();
        value.expect("a `List` was cast to another item type")
    }
}

/// The same item, whatever its value.
impl PartialEq for Slot {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// The wrappers of one list that are alive, so that an item never has two.
#[derive(Default)]
pub(super) struct Wrappers(RefCell<IdMap<glib::WeakRef<Item>>>);

impl Wrappers {
    pub fn wrap(self: &Rc<Self>, slot: Slot, position: usize) -> Item {
        let item = self.find(slot.id).unwrap_or_else(|| {
            let item: Item = glib::Object::new();
            self.0.borrow_mut().insert(slot.id, item.downgrade());
            item.imp().owner.get_or_init(|| self.clone());
            item.imp().slot.replace(Some(slot));
            item
        });
        item.imp().last_position.set(position);
        item
    }

    /// Whether GTK holds any of these items, as it does for a row or a selection.
    pub fn holds_any(&self, mut ids: impl Iterator<Item = u64>) -> bool {
        let held = self.0.borrow();
        !held.is_empty() && ids.any(|id| held.contains_key(&id))
    }

    /// Which of these it holds, by their positions.
    pub fn held_among(&self, ids: impl Iterator<Item = u64>) -> Vec<u32> {
        let held = self.0.borrow();
        let ids = (0..).zip(ids).take_while(|_| !held.is_empty());
        Vec::from_iter(ids.filter(|it| held.contains_key(&it.1)).map(|it| it.0))
    }

    /// Corrects a wrapper that a listing has made while it lagged behind an edit.
    pub fn bring_up_to_date(&self, slot: Slot) {
        let is_behind = |item: &Item| {
            payload(item.upcast_ref()).is_some_and(|it| !Rc::ptr_eq(&it, &slot.value))
        };
        if let Some(item) = self.find(slot.id).filter(is_behind) {
            item.edit(slot, || {});
        }
    }

    fn find(&self, id: u64) -> Option<Item> {
        self.0.borrow().get(&id)?.upgrade()
    }
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Item {
        pub(super) slot: RefCell<Option<Slot>>,
        pub(super) owner: OnceCell<Rc<Wrappers>>,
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
            // A weak-ref callback may already have asked for the item again, and got a new wrapper.
            if let (Some(owner), Some(slot)) = (self.owner.get(), self.slot.get_mut())
                && owner.find(slot.id).is_none()
            {
                owner.0.borrow_mut().remove(&slot.id);
            }
        }
    }
}

glib::wrapper! {
    pub struct Item(ObjectSubclass<imp::Item>);
}

impl Item {
    /// The item's id, if it comes from the list that owns `wrappers`.
    pub(super) fn id_in(&self, wrappers: &Rc<Wrappers>) -> Option<u64> {
        let ours = Rc::ptr_eq(self.imp().owner.get()?, wrappers);
        Some(self.imp().slot.borrow().as_ref().filter(|_| ours)?.id)
    }

    /// Where the item was when it was last asked for.
    pub(super) fn last_position(&self) -> usize {
        self.imp().last_position.get()
    }

    /// Sets the value, runs `announce`, and then tells those who were watching before that.
    pub(super) fn edit(&self, slot: Slot, announce: impl FnOnce()) {
        self.imp().slot.replace(Some(slot));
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
    let slot = object.downcast_ref::<Item>()?.imp().slot.borrow();
    Some(Rc::clone(&slot.as_ref()?.value))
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

//! The untyped list model behind every `List<T>`: one `GType` cannot be generic.
//!
//! No borrow is held while other code runs, be it a signal handler, a closure or an item's `Drop`.

use super::{
    change::Change,
    item::{Item, Slot, Wrappers},
};
use crate::state::{Source, batch};
use gtk::gio::{self, subclass::prelude::*};
use gtk::glib;
use gtk::prelude::*;
use std::any::Any;
use std::cell::{Cell, Ref, RefCell};
use std::collections::{HashSet, VecDeque};
use std::ops::Range;
use std::rc::{Rc, Weak};
use std::{mem, ptr};

#[derive(Default)]
pub struct Store {
    slots: RefCell<Vec<Slot>>,
    wrappers: Rc<Wrappers>,
    pub(super) changes: Source,
    /// Where a value was last looked up.
    last_found: Cell<usize>,
    next_id: Cell<u64>,
    announcing: Cell<bool>,
    /// A list model must not change during `items-changed`, for later listeners have yet to hear
    /// of the first change. If a handler changes the list then, GTK goes on seeing this copy.
    frozen: RefCell<Option<Vec<Slot>>>,
    unannounced_edits: RefCell<VecDeque<(Slot, usize)>>,
    /// The earlier values of edited items that somebody still holds, with their items' ids.
    superseded: RefCell<Vec<(Weak<dyn Any>, u64)>>,
}

glib::wrapper! {
    pub struct Model(ObjectSubclass<Store>) @implements gio::ListModel;
}

#[glib::object_subclass]
impl ObjectSubclass for Store {
    const NAME: &str = "BindList";
    const ALLOW_NAME_CONFLICT: bool = true;
    type Type = Model;
    type Interfaces = (gio::ListModel,);
}

impl ObjectImpl for Store {}

impl ListModelImpl for Store {
    fn item_type(&self) -> glib::Type {
        Item::static_type()
    }

    fn n_items(&self) -> u32 {
        self.visible_slots().len() as u32
    }

    fn item(&self, position: u32) -> Option<glib::Object> {
        let slot = self.visible_slots().get(position as usize)?.clone();
        Some(self.wrappers().wrap(slot, position as usize).upcast())
    }
}

impl Store {
    pub(super) fn slots(&self) -> Ref<'_, Vec<Slot>> {
        self.slots.borrow()
    }

    pub(super) fn wrappers(&self) -> &Rc<Wrappers> {
        &self.wrappers
    }

    /// The items as GTK knows them.
    pub(super) fn visible_slots(&self) -> Ref<'_, Vec<Slot>> {
        Ref::filter_map(self.frozen.borrow(), Option::as_ref).unwrap_or_else(|_| self.slots())
    }

    pub(super) fn new_slot(&self, value: Rc<dyn Any>) -> Slot {
        Slot::new(self.next_id.replace(self.next_id.get() + 1), value)
    }

    /// The id of the item that `object` wraps, if it comes from this list.
    pub(super) fn id_of(&self, object: &glib::Object) -> Option<u64> {
        object.downcast_ref::<Item>()?.id_in(self.wrappers())
    }

    /// Where the item is whose value is, or was before an edit, at `address`.
    pub(super) fn position_of_value(&self, address: *const ()) -> Option<usize> {
        let (slots, superseded) = (self.slots(), self.superseded.borrow());
        // From the last one on, so that a loop over the items finds each at once.
        let start = self.last_found.get().min(slots.len());
        let mut positions = (start..slots.len()).chain(0..start);
        let found = positions.find(|&it| ptr::addr_eq(Rc::as_ptr(&slots[it].value), address));
        let found = found.or_else(|| {
            let (_, id) = (superseded.iter()).rfind(|it| ptr::addr_eq(it.0.as_ptr(), address))?;
            find(&slots, *id, start)
        });
        found.inspect(|&position| self.last_found.set(position))
    }

    pub(super) fn position_of(&self, object: &glib::Object) -> Option<usize> {
        let likely = object.downcast_ref::<Item>()?.last_position();
        find(&self.slots(), self.id_of(object)?, likely)
    }

    pub(super) fn splice(&self, range: Range<usize>, added: Vec<Slot>) -> Vec<Slot> {
        let change = Change::of(range, added.len());
        if change.is_empty() {
            return Vec::new();
        }
        let announced = self.safe_for_views(change, &self.slots());
        self.freeze_if_announcing();
        let removed = change.apply(&mut self.slots.borrow_mut(), added);
        self.announce(announced);
        removed
    }

    fn supersede(&self, old: &Slot) {
        let mut superseded = self.superseded.borrow_mut();
        // Only when it would grow, so that many edits do not take quadratic time.
        if superseded.len() == superseded.capacity() {
            superseded.retain(|(value, _)| value.strong_count() > 0);
            let kept = superseded.len();
            superseded.reserve(kept);
        }
        superseded.push((Rc::downgrade(&old.value), old.id));
    }

    /// Removes scattered items with one signal. Those between them keep their identity.
    pub(super) fn remove_all(&self, ids: &HashSet<u64>) -> Vec<Slot> {
        let doomed = |slot: &Slot| ids.contains(&slot.id);
        let slots = self.slots();
        let start = slots.iter().position(doomed).unwrap_or(0);
        let end = slots.iter().rposition(doomed).map_or(0, |last| last + 1);
        let (removed, kept) = slots[start..end].iter().cloned().partition(doomed);
        drop(slots);
        self.splice(start..end, kept);
        removed
    }

    /// Gives the item with the id of `slot` a new value, unless it has been removed.
    pub(super) fn edit(&self, slot: Slot, likely: usize) {
        let Some(position) = find(&self.slots(), slot.id, likely) else {
            return;
        };
        self.freeze_if_announcing();
        let old = mem::replace(&mut self.slots.borrow_mut()[position], slot.clone());
        if !Rc::ptr_eq(&old.value, &slot.value) {
            self.supersede(&old);
        }
        let edit = (slot, position);
        self.unannounced_edits.borrow_mut().push_back(edit);
        self.announce(Change::default());
    }

    fn freeze_if_announcing(&self) {
        if self.announcing.get() {
            let mut frozen = self.frozen.borrow_mut();
            frozen.get_or_insert_with(|| self.slots().clone());
        }
    }

    fn safe_for_views(&self, change: Change, old: &[Slot]) -> Change {
        change.safe_for_views(|gone| self.wrappers.holds_any(old[gone].iter().map(|it| it.id)))
    }

    /// What follows the list runs once GTK knows of the change.
    fn announce(&self, change: Change) {
        batch(|| {
            self.changes.changed();
            if !self.announcing.replace(true) {
                self.tell_gtk(change);
                self.announcing.set(false);
            }
        });
    }

    /// Tells of `change`, then of all that listeners did in response.
    fn tell_gtk(&self, change: Change) {
        change.emit(&*self.obj());
        loop {
            let edit = self.unannounced_edits.borrow_mut().pop_front();
            if let Some((slot, position)) = edit {
                self.announce_edit(slot, position);
            } else if let Some(old) = self.frozen.take() {
                let change = Change::between(&old, &self.slots());
                self.safe_for_views(change, &old).emit(&*self.obj());
            } else {
                break;
            }
        }
    }

    fn announce_edit(&self, slot: Slot, likely: usize) {
        let Some(position) = find(&self.visible_slots(), slot.id, likely) else {
            return;
        };
        let _old = (self.frozen.borrow_mut().as_mut())
            .map(|frozen| mem::replace(&mut frozen[position], slot.clone()));
        let item = self.wrappers().wrap(slot.clone(), position);
        // Sorters and filters take this for a new item. Selections and list widgets recognise the
        // wrapper and keep its row, which is why the row has to watch it.
        item.edit(slot, || self.obj().items_changed(position as u32, 1, 1));
    }
}

fn find(slots: &[Slot], id: u64, likely: usize) -> Option<usize> {
    match slots.get(likely) {
        Some(slot) if slot.id == id => Some(likely),
        _ => slots.iter().position(|slot| slot.id == id),
    }
}

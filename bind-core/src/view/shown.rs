//! The item that a view shows, when it is the row of a list.

use std::{
    any::Any,
    cell::{Cell, RefCell},
    rc::Rc,
};

use gtk::glib;

use crate::{base::Raised, state::Source};

pub type ItemFromObject = fn(&glib::Object) -> Option<Rc<dyn Any>>;

thread_local! {
    static IS_FOR_A_LIST: Cell<bool> = const { Cell::new(false) };
}

/// Runs `inflate`, whose views a list is going to give their items.
pub(crate) fn for_a_list<R>(inflate: impl FnOnce() -> R) -> R {
    IS_FOR_A_LIST.with(|flag| {
        let _raised = Raised::new(flag);
        inflate()
    })
}

pub(super) fn is_for_a_list() -> bool {
    IS_FOR_A_LIST.get()
}

/// What a view has once it is a row.
#[derive(Default)]
pub(crate) struct AsRow {
    pub(crate) item: RefCell<Option<Shown>>,
    /// Shows the item again when it changes.
    pub(crate) watch: Cell<Option<Box<dyn Any>>>,
    /// Tells the bindings that take the item of another one, or of an edit.
    pub(crate) changes: Source,
}

/// An object of a list model. It stays the same item when an edit replaces its value.
#[derive(Clone)]
pub(crate) struct Shown {
    pub(crate) object: glib::Object,
    pub(crate) read: ItemFromObject,
    pub(crate) in_tree: bool,
}

impl Shown {
    pub(crate) fn value(&self) -> Option<Rc<dyn Any>> {
        (self.read)(&self.object)
    }
}

impl PartialEq for Shown {
    fn eq(&self, other: &Self) -> bool {
        self.object == other.object
    }
}

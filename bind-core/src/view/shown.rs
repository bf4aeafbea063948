//! The item that a view shows, when it is the row of a list.

use std::{any::Any, rc::Rc};

use gtk::glib;

pub type ItemFromObject = fn(&glib::Object) -> Option<Rc<dyn Any>>;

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

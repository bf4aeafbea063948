//! Which item each child of a box shows. Unlike a list view, a box has no model to ask.

use gtk::{glib, prelude::*};
use std::cell::RefCell;
use std::collections::HashMap;

thread_local! {
    /// By the child's address.
    static ITEMS: RefCell<HashMap<usize, glib::Object>> = RefCell::default();
}

/// The object of the item that a child of a filled box shows.
pub(crate) fn item_of_child(child: &gtk::Widget) -> Option<glib::Object> {
    ITEMS.with_borrow(|items| items.get(&child.as_ptr().addr()).cloned())
}

/// A child, whose item is known for as long as this lives.
pub(crate) struct Placed {
    pub widget: gtk::Widget,
    pub item: glib::Object,
}

impl Placed {
    pub fn new(widget: gtk::Widget, item: glib::Object) -> Self {
        ITEMS.with_borrow_mut(|items| items.insert(widget.as_ptr().addr(), item.clone()));
        Self { widget, item }
    }
}

impl Drop for Placed {
    fn drop(&mut self) {
        // A view may go while its thread ends.
        _ = ITEMS.try_with(|items| items.borrow_mut().remove(&self.widget.as_ptr().addr()));
    }
}

//! A reference to an item that may be dropped anywhere, such as under a caller in C.

use crate::base::drop_guarded;
use std::ops::Deref;
use std::rc::Rc;

/// If this is the last reference, a panic in the item's `Drop` is logged and goes no further.
pub(crate) struct Held<T: ?Sized>(Option<Rc<T>>);

impl<T: ?Sized> Held<T> {
    pub fn new(value: Rc<T>) -> Self {
        Self(Some(value))
    }
}

impl<T> From<T> for Held<T> {
    fn from(value: T) -> Self {
        Self::new(Rc::new(value))
    }
}

impl<T: ?Sized> Deref for Held<T> {
    type Target = Rc<T>;

    fn deref(&self) -> &Rc<T> {
        self.0.as_ref().expect("only `drop` takes the value")
    }
}

impl<T: ?Sized> Clone for Held<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// The very same value.
impl<T: ?Sized> PartialEq for Held<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(self, other)
    }
}

impl<T: ?Sized> Drop for Held<T> {
    fn drop(&mut self) {
        drop_guarded("a list's item", self.0.take());
    }
}

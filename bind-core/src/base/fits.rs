//! Lets rustc confirm, with a message of ours, that a class can be held as a type.

use gtk::{glib, prelude::*};

/// `Self` is the class in the layout, and `T` the type that the user wrote.
#[diagnostic::on_unimplemented(
    message = "this object is a `{Self}`, which cannot be held as `{T}`",
    label = "expected `{Self}`, one of its ancestors or one of its interfaces"
)]
pub trait Fits<T> {
    fn class() -> glib::Type;
    fn cast(object: glib::Object) -> Option<T>;
    fn cast_ref(object: &glib::Object) -> Option<&T>;
}

#[diagnostic::do_not_recommend]
impl<Class: IsA<T>, T: IsA<glib::Object>> Fits<T> for Class {
    fn class() -> glib::Type {
        T::static_type()
    }

    fn cast(object: glib::Object) -> Option<T> {
        object.downcast().ok()
    }

    fn cast_ref(object: &glib::Object) -> Option<&T> {
        object.downcast_ref()
    }
}

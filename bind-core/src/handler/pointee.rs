//! Arguments that travel as bare addresses: events, and what a handler changes in place.
#![allow(unsafe_code)]

use std::cell::Cell;

use gtk::{
    gdk,
    glib::{
        self, gobject_ffi,
        translate::{ToGlibPtr, from_glib_none},
    },
    prelude::*,
};

/// # Safety
/// A value of type `carrier()` that a signal passes for `&mut Self` points to a `Self`.
pub unsafe trait InPlace: Copy {
    fn carrier() -> glib::Type;
}

// SAFETY: an `int *` travels as a pointer.
unsafe impl InPlace for i32 {
    fn carrier() -> glib::Type {
        glib::Type::POINTER
    }
}

// SAFETY: a `double *` travels as a pointer.
unsafe impl InPlace for f64 {
    fn carrier() -> glib::Type {
        glib::Type::POINTER
    }
}

// SAFETY: the Rust type is a transparent `GtkTextIter`, which is plain data.
unsafe impl InPlace for gtk::TextIter {
    fn carrier() -> glib::Type {
        Self::static_type()
    }
}

// SAFETY: the Rust type is a transparent `GdkRectangle`, which is plain data.
unsafe impl InPlace for gdk::Rectangle {
    fn carrier() -> glib::Type {
        Self::static_type()
    }
}

/// Lends a copy of the argument, and writes it back when dropped.
pub struct Pointee<'a, T: InPlace> {
    argument: &'a Cell<T>,
    pub copy: T,
}

impl<'a, T: InPlace> Pointee<'a, T> {
    pub(crate) fn new(value: &'a glib::Value) -> Self {
        assert_eq!(
            value.type_(),
            T::carrier(),
            "the signal passes no such address"
        );
        // SAFETY: both kinds of carrier hold a pointer. The macros allow this only in a handler that
        // runs during the emission of a signal which the catalogue types so, and that outlives `'a`.
        let argument = unsafe {
            let address = gobject_ffi::g_value_peek_pointer(value.to_glib_none().0);
            address.cast::<Cell<T>>().as_ref()
        };
        let argument = argument.expect("the signal passes a null address");
        let copy = argument.get();
        Self { argument, copy }
    }
}

impl<T: InPlace> Drop for Pointee<'_, T> {
    fn drop(&mut self) {
        self.argument.set(self.copy);
    }
}

/// gdk4 has no conversion from a value to an event.
pub(crate) fn event_in(value: &glib::Value) -> gdk::Event {
    let carriers = [gdk::Event::static_type(), glib::Type::POINTER];
    assert!(
        carriers.iter().any(|&it| value.is_type(it)),
        "the signal passes no event"
    );
    // SAFETY: the catalogue says that this value is an event; `GdkSurface` passes it as a pointer.
    unsafe {
        from_glib_none(
            gobject_ffi::g_value_peek_pointer(value.to_glib_none().0).cast::<gdk::ffi::GdkEvent>(),
        )
    }
}

//! Arguments that travel as bare addresses: events, and what a handler changes in place.
#![allow(unsafe_code)]

use std::marker::PhantomData;

use gtk::{
    gdk,
    glib::{
        self, gobject_ffi,
        translate::{ToGlibPtr, ToGlibPtrMut, from_glib_none},
    },
    prelude::*,
};

/// # Safety
/// A value of type `carrier()` that a signal passes for `&mut Self` points to a `Self`, and
/// `Self` owns nothing, so that a bitwise copy is a copy.
pub unsafe trait InPlace {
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
pub struct Pointee<'a, T> {
    address: *mut T,
    pub copy: T,
    emission: PhantomData<&'a glib::Value>,
}

impl<'a, T: InPlace> Pointee<'a, T> {
    pub(crate) fn new(value: &'a glib::Value) -> Self {
        assert_eq!(
            value.type_(),
            T::carrier(),
            "the signal passes no such address"
        );
        // SAFETY: both kinds of carrier hold a pointer.
        let address: *mut T =
            unsafe { gobject_ffi::g_value_peek_pointer(value.to_glib_none().0).cast() };
        assert!(!address.is_null(), "the signal passes a null address");
        // SAFETY: the macros allow this only in a handler that runs during the emission of a
        // signal which the catalogue types so.
        let copy = unsafe { address.read() };
        Self {
            address,
            copy,
            emission: PhantomData,
        }
    }
}

impl<T> Drop for Pointee<'_, T> {
    fn drop(&mut self) {
        // SAFETY: as in `new`; the emission outlives `'a`.
        unsafe {
            self.address
                .copy_from_nonoverlapping(&raw const self.copy, 1)
        };
    }
}

// gdk4 has no conversions between events and values.
pub(crate) fn event_value(event: &gdk::Event) -> glib::Value {
    let mut value = glib::Value::from_type(gdk::Event::static_type());
    let event: *mut gdk::ffi::GdkEvent = event.to_glib_none().0;
    // SAFETY: the value is initialised for events, and takes a reference of its own.
    unsafe { gobject_ffi::g_value_set_instance(value.to_glib_none_mut().0, event.cast()) };
    value
}

pub(super) fn event_in(value: &glib::Value) -> gdk::Event {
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

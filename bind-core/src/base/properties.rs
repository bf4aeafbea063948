//! Sets properties whose `ParamSpec` is at hand.
#![allow(unsafe_code)]

use std::ffi::{c_char, c_uint};

use gtk::{
    glib::{self, gobject_ffi},
    prelude::*,
};

/// A property's own name, which is an interned C string. GLib knows it by its address.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Name(*const c_char);

impl Name {
    pub(crate) fn of(property: &glib::ParamSpec) -> Self {
        Self(property.name().as_ptr().cast())
    }

    pub(crate) fn as_ptr(self) -> *const c_char {
        self.0
    }
}

/// gtk4-rs would copy each name and look it up twice in GLib's locked table of all properties, which
/// takes most of the time of a write. It would also panic where GLib logs a mistake.
#[inline]
pub(crate) fn set_properties(object: &glib::Object, names: &[Name], values: &[glib::Value]) {
    let count = names.len().min(values.len()) as c_uint;
    let (names, values) = (names.as_ptr().cast_mut().cast(), values.as_ptr().cast());
    // SAFETY: both arrays have `count` live entries, and GObject checks each against the class.
    unsafe { gobject_ffi::g_object_setv(object.as_ptr(), count, names, values) }
}

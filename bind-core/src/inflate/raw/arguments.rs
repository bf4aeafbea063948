//! Properties gathered for one call, with no copy of the values that instances share.

use std::borrow::Cow;
use std::ffi::{c_char, c_uint};

use gtk::glib::{self, gobject_ffi, translate::*};
use gtk::prelude::*;

use super::Buildable;

#[derive(Default)]
pub struct Arguments {
    names: Vec<*const c_char>,
    /// Bitwise copies, which own nothing: the originals are static or in `owned`.
    values: Vec<gobject_ffi::GValue>,
    owned: Vec<glib::Value>,
}

impl Arguments {
    pub fn push(&mut self, property: &'static glib::ParamSpec, value: Cow<'static, glib::Value>) {
        self.names.push(super::properties::name_of(property));
        // SAFETY: the pointer is to a live `GValue`, whose contents do not move with it.
        self.values.push(unsafe { *value.as_ptr() });
        if let Cow::Owned(value) = value {
            self.owned.push(value);
        }
    }

    /// How many of the values are shared by all instances.
    pub fn shared(&self) -> usize {
        self.values.len() - self.owned.len()
    }

    /// A new object of a class that [`is_instantiable`](super::is_instantiable).
    pub fn construct(&self, class: glib::Type) -> glib::Object {
        // SAFETY: both arrays have `count` live entries, and are only read. An initially unowned
        // object comes floating or, if it is a window, owned by GTK; either way we need a reference.
        unsafe {
            let object = gobject_ffi::g_object_new_with_properties(
                class.into_glib(),
                self.count(),
                self.names.as_ptr().cast_mut(),
                self.values.as_ptr(),
            );
            assert!(!object.is_null(), "{class} could not be constructed");
            if class.is_a(glib::InitiallyUnowned::static_type()) {
                gobject_ffi::g_object_ref_sink(object);
            }
            from_glib_full(object)
        }
    }

    pub fn apply(&self, object: &glib::Object, builder: impl FnOnce() -> gtk::Builder) {
        if self.names.is_empty() {
            return;
        }
        // SAFETY: both arrays have `count` live entries, and GObject checks each against the class.
        unsafe {
            if !Buildable::of(object).is_some_and(|it| {
                it.sets_properties() && it.set_properties(&builder(), &self.names, &self.values)
            }) {
                let (count, names) = (self.count(), self.names.as_ptr().cast_mut());
                gobject_ffi::g_object_setv(object.as_ptr(), count, names, self.values.as_ptr());
            }
        }
    }

    fn count(&self) -> c_uint {
        self.names.len() as c_uint
    }
}

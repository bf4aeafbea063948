//! Properties for one call to GObject. Where it logs a mistake, gtk4-rs would panic.

use std::ffi::c_uint;

use gtk::glib::{self, gobject_ffi, translate::*};
use gtk::prelude::*;

use crate::base::{Name, set_properties};

#[derive(Clone, Default)]
pub struct Arguments {
    pub(super) names: Vec<Name>,
    pub(super) values: Vec<glib::Value>,
}

impl Arguments {
    pub fn push(&mut self, property: &glib::ParamSpec, value: glib::Value) {
        self.names.push(Name::of(property));
        self.values.push(value);
    }

    /// A new object of a class that is not abstract.
    pub fn construct(&self, class: glib::Type) -> glib::Object {
        let (count, names) = (
            self.names.len() as c_uint,
            self.names.as_ptr().cast_mut().cast(),
        );
        // SAFETY: both arrays have `count` live entries, and are only read. An initially unowned
        // object comes floating or, if it is a window, owned by GTK; either way we need a reference.
        unsafe {
            let values = self.values.as_ptr().cast();
            let object =
                gobject_ffi::g_object_new_with_properties(class.into_glib(), count, names, values);
            assert!(!object.is_null(), "{class} could not be constructed");
            if class.is_a(glib::InitiallyUnowned::static_type()) {
                gobject_ffi::g_object_ref_sink(object);
            }
            from_glib_full(object)
        }
    }

    pub fn set(&self, object: &glib::Object) {
        set_properties(object, &self.names, &self.values);
    }
}

//! Sets a property whose `ParamSpec` is at hand.
#![allow(unsafe_code)]

use gtk::{
    glib::{self, gobject_ffi, translate::ToGlibPtr},
    prelude::*,
};

/// gtk4-rs would copy the name and look it up twice in GLib's locked table of all properties, which
/// takes most of the time of a write. GLib knows a spec's own name by its address.
#[inline]
pub(crate) fn set_property(object: &glib::Object, spec: &glib::ParamSpec, value: &glib::Value) {
    // SAFETY: all three are alive. GLib checks the name and the value, and logs what does not fit.
    unsafe {
        let name = gobject_ffi::g_param_spec_get_name(spec.to_glib_none().0);
        gobject_ffi::g_object_set_property(object.as_ptr(), name, value.to_glib_none().0);
    }
}

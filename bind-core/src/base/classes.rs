//! Registers a class by hand.
//!
//! gtk4-rs needs an `impl` for each ancestor, and its `WidgetImpl` asks for `gtk::Accessible` if and
//! only if the application turns on `v4_10`, which this crate cannot see.
#![allow(unsafe_code)]

use gtk::glib::{self, gobject_ffi as ffi, translate::*};

/// A class that adds no field to `parent`. It is invalid if `parent` is final, or the name is taken.
pub(crate) fn derive_class(
    name: &str,
    parent: glib::Type,
    init_class: ffi::GClassInitFunc,
    init_instance: ffi::GInstanceInitFunc,
) -> glib::Type {
    // SAFETY: the class has the sizes of its parent, and GObject copies the name. It calls both
    // functions with what their types say.
    unsafe {
        let mut sizes = std::mem::zeroed();
        ffi::g_type_query(parent.into_glib(), &mut sizes);
        from_glib(ffi::g_type_register_static_simple(
            sizes.type_,
            name.to_glib_none().0,
            sizes.class_size,
            init_class,
            sizes.instance_size,
            init_instance,
            0,
        ))
    }
}

//! The class that stands in for a `<template>` whose parent is the abstract `GtkWidget`.
//!
//! It is registered by hand: `WidgetImpl` asks for `gtk::Accessible` if and only if the application
//! turns on `v4_10`, which this crate cannot see.

use std::sync::Once;

use gtk::ffi;
use gtk::glib::{ffi::gpointer, gobject_ffi, translate::ToGlibPtr};

pub fn register_plain_widget() {
    static ONCE: Once = Once::new();
    // SAFETY: the class adds no field, so it has the sizes of its parent.
    ONCE.call_once(|| unsafe {
        let mut parent = std::mem::zeroed();
        gobject_ffi::g_type_query(ffi::gtk_widget_get_type(), &mut parent);
        gobject_ffi::g_type_register_static_simple(
            parent.type_,
            bind_table::names::PLAIN_WIDGET.to_glib_none().0,
            parent.class_size,
            Some(class_init),
            parent.instance_size,
            None,
            0,
        );
    });
}

unsafe extern "C" fn class_init(class: gpointer, _: gpointer) {
    // SAFETY: GObject passes the new class, which begins as those of its ancestors do.
    unsafe {
        (*class.cast::<gobject_ffi::GObjectClass>()).dispose = Some(dispose);
        // Without one the children would get no room. A `layout-manager` property replaces it.
        ffi::gtk_widget_class_set_layout_manager_type(class.cast(), ffi::gtk_bin_layout_get_type());
    }
}

unsafe extern "C" fn dispose(widget: *mut gobject_ffi::GObject) {
    // SAFETY: GObject passes an instance, whose parent class is therefore initialised.
    unsafe {
        while let Some(child) = ffi::gtk_widget_get_first_child(widget.cast()).as_mut() {
            ffi::gtk_widget_unparent(child);
        }
        let parent = gobject_ffi::g_type_class_peek(ffi::gtk_widget_get_type());
        if let Some(dispose) = (*parent.cast::<gobject_ffi::GObjectClass>()).dispose {
            dispose(widget);
        }
    }
}

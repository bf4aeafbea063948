//! The hidden object in the stub of a template, which inflates the real one.
//!
//! One is made for every instance, so its class is registered by hand: a subclass of gtk4-rs has
//! private data and hooks into notification, which costs as much as a tenth of a small template.
#![allow(unsafe_code)]

use std::{ffi::c_char, ptr, sync::OnceLock};

use gtk::{
    ffi,
    glib::{self, ffi::gpointer, gobject_ffi, translate::*},
    prelude::*,
};

use super::{handlers, installed, raw};

pub(super) fn stub() -> String {
    static CLASS: OnceLock<glib::Type> = OnceLock::new();
    let class = CLASS.get_or_init(register);
    format!(r#"<interface><object class="{class}" id="___hook___"/></interface>"#)
}

fn register() -> glib::Type {
    // The address keeps it apart from that of another version of this crate.
    let name = format!("BindTemplateHook{:p}", register as fn() -> _);
    let buildable = gobject_ffi::GInterfaceInfo {
        interface_init: Some(init_buildable),
        interface_finalize: None,
        interface_data: ptr::null_mut(),
    };
    // SAFETY: the class adds no field to GObject, and GObject copies the name and `buildable`.
    unsafe {
        let class = gobject_ffi::g_type_register_static_simple(
            gobject_ffi::G_TYPE_OBJECT,
            name.to_glib_none().0,
            size_of::<gobject_ffi::GObjectClass>() as u32,
            None,
            size_of::<gobject_ffi::GObject>() as u32,
            None,
            0,
        );
        gobject_ffi::g_type_add_interface_static(class, ffi::gtk_buildable_get_type(), &buildable);
        from_glib(class)
    }
}

unsafe extern "C" fn init_buildable(functions: gpointer, _: gpointer) {
    extern "C" fn keep_no_id(_: *mut ffi::GtkBuildable, _: *const c_char) {}

    // SAFETY: GObject passes the class's table for this interface.
    let functions = unsafe { &mut *functions.cast::<ffi::GtkBuildableIface>() };
    functions.set_id = Some(keep_no_id);
    functions.parser_finished = Some(parser_finished);
}

unsafe extern "C" fn parser_finished(_: *mut ffi::GtkBuildable, builder: *mut ffi::GtkBuilder) {
    // SAFETY: GTK lends the builder, which holds its current object. Both are only borrowed.
    let (builder, instance): (Borrowed<gtk::Builder>, Borrowed<Option<glib::Object>>) = unsafe {
        let instance = ffi::gtk_builder_get_current_object(builder);
        (from_glib_borrow(builder), from_glib_borrow(instance))
    };
    if let Some(widget) = instance.as_ref().and_downcast_ref() {
        inflate(widget, &builder);
    }
}

fn inflate(widget: &gtk::Widget, builder: &gtk::Builder) {
    // During `instance_init`, an instance has the class whose turn it is, not its final one.
    let class = widget.type_();
    let Some(installed) = installed(class) else {
        return;
    };
    crate::inflate::init();
    let _floating = raw::KeepFloating::new(widget);
    let (template, scope) = (installed.template, builder.scope());
    let objects = template
        .layout
        .inflate(Some(widget), Some(&scope), &mut |_| {});
    for id in template.children {
        if let Some(child) = objects.get(id) {
            builder.expose_object(id, &child);
        }
    }
    if installed.constructed.is_some() {
        handlers::await_construction(widget, class, objects);
    }
}

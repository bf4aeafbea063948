//! The calls of the harness that have no safe form.
#![allow(unsafe_code)]

use gtk::prelude::*;
use gtk::{gio, glib};
use std::ptr::NonNull;
use std::sync::{Arc, Weak};

/// Sets an environment variable, which is the only way to configure GTK before it starts.
pub(super) fn set_variable(name: &str, value: impl AsRef<std::ffi::OsStr>) {
    // SAFETY: Rust code reads the environment under the standard library's lock. C code does not,
    // but this runs once, before GTK and its threads start, while every other GTK test waits.
    unsafe { std::env::set_var(name, value) }
}

pub(super) fn remove_variable(name: &str) {
    // SAFETY: as for `set_variable`.
    unsafe { std::env::remove_var(name) }
}

/// The last ancestor of `widget`, unless that is floating, as the inside of an `AdwDialog` is until
/// it is presented. `parent()` would sink such a widget and then free it.
pub(super) fn topmost(widget: &gtk::Widget) -> Option<gtk::Widget> {
    let mut top = widget.as_ptr();
    // SAFETY: a live widget's parent is null or alive, and no other code runs during the walk.
    unsafe {
        while let Some(parent) = NonNull::new(gtk::ffi::gtk_widget_get_parent(top)) {
            top = parent.as_ptr();
        }
        let is_floating = glib::gobject_ffi::g_object_is_floating(top.cast()) != glib::ffi::GFALSE;
        (!is_floating).then(|| glib::translate::from_glib_none(top))
    }
}

pub(super) fn forget_default_application() {
    // SAFETY: the function accepts null, and holds no reference to the previous default.
    unsafe { gio::ffi::g_application_set_default(std::ptr::null_mut()) }
}

/// A token that dies when `object` is finalised. A `WeakRef` is cleared earlier, by disposal, and
/// so misses an object that was disposed and then leaked.
pub(super) fn life_of(object: &glib::Object) -> Weak<()> {
    let key = glib::Quark::from_str("bind-testing-life");
    // SAFETY: only this function uses the key, always for an `Arc<()>`, and it never replaces the
    // value, which lives as long as the borrowed object.
    unsafe {
        if let Some(life) = object.qdata::<Arc<()>>(key) {
            return Arc::downgrade(life.as_ref());
        }
        let life = Arc::new(());
        let token = Arc::downgrade(&life);
        object.set_qdata(key, life);
        token
    }
}

//! The calls of the harness that have no safe form.
#![allow(unsafe_code)]

use gtk::prelude::*;
use gtk::{gio, glib};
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

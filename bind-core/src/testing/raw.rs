//! The calls of the harness that have no safe form.
#![allow(unsafe_code)]

use gtk::glib;
use gtk::prelude::*;
use std::env;
use std::ffi::OsStr;
use std::sync::{Arc, Weak};

/// Sets or removes an environment variable, which is the only way to configure GTK before it starts.
pub(super) fn set_variable(name: &str, value: Option<&OsStr>) {
    // SAFETY: Rust code reads the environment under the standard library's lock. C code does not,
    // but this runs once, before GTK and its threads start, while every other GTK test waits.
    unsafe {
        match value {
            Some(value) => env::set_var(name, value),
            None => env::remove_var(name),
        }
    }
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

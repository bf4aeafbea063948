//! Every `CssProvider` that has loaded a style sheet, whoever made it.
//!
//! GTK has no list of them. Each announces its loading by a signal, but most programs load their
//! sheets before they build a view. So the hook for that signal is set before `main`.
#![allow(unsafe_code)]

use std::cell::RefCell;

use gtk::{glib, prelude::*};

use crate::base::hook::{self, Hook};

thread_local! {
    static LOADED: RefCell<Vec<glib::WeakRef<gtk::CssProvider>>> = RefCell::default();
}

// SAFETY: the loader calls each function in this section once, after GObject has set itself up.
// Registering a class and adding a hook need neither `gtk::init` nor Rust's run time.
#[used]
#[cfg_attr(
    target_vendor = "apple",
    unsafe(link_section = "__DATA,__mod_init_func")
)]
#[cfg_attr(windows, unsafe(link_section = ".CRT$XCU"))]
#[cfg_attr(
    not(any(target_vendor = "apple", windows)),
    unsafe(link_section = ".init_array")
)]
static BEFORE_MAIN: extern "C" fn() = start_noting;

extern "C" fn start_noting() {
    hook::before_handlers(
        gtk::CssProvider::static_type(),
        "gtk-private-changed",
        &(note as Hook),
    );
}

fn note(values: &[glib::Value]) {
    let Ok(provider) = values[0].get::<gtk::CssProvider>() else {
        return;
    };
    _ = LOADED.try_with(|loaded| {
        let mut loaded = loaded.borrow_mut();
        loaded.retain(|it| it.upgrade().is_some_and(|it| it != provider));
        loaded.push(provider.downgrade());
    });
}

pub(super) fn all() -> Vec<gtk::CssProvider> {
    LOADED.with_borrow(|loaded| loaded.iter().filter_map(glib::WeakRef::upgrade).collect())
}

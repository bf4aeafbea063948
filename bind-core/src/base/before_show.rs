//! A moment that GTK has no signal for: just before a window is shown.
//!
//! A handler of `show` comes too late, as by then the window is styled, measured and realized.
#![allow(unsafe_code)]

use std::{ffi::CStr, mem::transmute, ptr::null_mut};

use gtk::{
    glib::{self, gobject_ffi, subclass::SignalId, translate::IntoGlib},
    prelude::*,
};

/// A class handler can be overridden only once. A signal lets other versions of this crate share it.
const SIGNAL: &CStr = c"bind-before-show";

pub(crate) fn connect(window: &gtk::Window, handler: impl Fn(&gtk::Window) + 'static) {
    let name = &*SIGNAL.to_string_lossy();
    if SignalId::lookup(name, gtk::Window::static_type()).is_none() {
        install();
    }
    window.connect_local(name, false, move |values| {
        handler(values[0].get().ok()?);
        None
    });
}

type ShowHandler = unsafe extern "C" fn(*mut gobject_ffi::GObject);

fn install() {
    let class = gtk::Window::static_type().into_glib();
    // SAFETY: the signal has no parameters and no class handler, and `on_show` has the signature
    // of a handler of `show`.
    unsafe {
        gobject_ffi::g_signal_newv(
            SIGNAL.as_ptr(),
            class,
            gobject_ffi::G_SIGNAL_RUN_LAST,
            null_mut(),
            None,
            null_mut(),
            None,
            glib::Type::UNIT.into_glib(),
            0,
            null_mut(),
        );
        let handler = transmute::<ShowHandler, unsafe extern "C" fn()>(on_show);
        gobject_ffi::g_signal_override_class_handler(c"show".as_ptr(), class, Some(handler));
    }
}

unsafe extern "C" fn on_show(window: *mut gobject_ffi::GObject) {
    // SAFETY: GLib calls this during an emission of `show` on a window. Neither signal has arguments.
    unsafe {
        gobject_ffi::g_signal_emit_by_name(window, SIGNAL.as_ptr());
        gobject_ffi::g_signal_chain_from_overridden_handler(window.cast());
    }
}

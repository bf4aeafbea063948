//! Adds a window to the default application just before it is shown.
//!
//! A handler of `show` would come too late. By then the window is realized, and only at that moment
//! does GTK give it the application's menu bar, and the id by which the desktop finds its icon.
#![allow(unsafe_code)]

use std::mem::transmute;

use gtk::{
    gio,
    glib::{
        self, gobject_ffi,
        translate::{IntoGlib, from_glib_borrow},
    },
    prelude::*,
};

/// Marks the windows that are to join, and the class once its `show` is overridden. Only its
/// presence counts, so that other versions of this crate can share the one override.
fn mark() -> glib::ffi::GQuark {
    glib::Quark::from_static_str(glib::gstr!("bind-joins-application")).into_glib()
}

pub(crate) fn join_application_when_shown(window: &gtk::Window) {
    let (class, present) = (
        gtk::Window::static_type().into_glib(),
        std::ptr::dangling_mut(),
    );
    // SAFETY: the marks are never read through, and `before_show` has the signal's signature.
    unsafe {
        gobject_ffi::g_object_set_qdata(window.as_ptr().cast(), mark(), present);
        if gobject_ffi::g_type_get_qdata(class, mark()).is_null() {
            gobject_ffi::g_type_set_qdata(class, mark(), present);
            let handler = transmute::<ShowHandler, unsafe extern "C" fn()>(before_show);
            gobject_ffi::g_signal_override_class_handler(c"show".as_ptr(), class, Some(handler));
        }
    }
    if window.is_visible() {
        join_application(window);
    }
}

type ShowHandler = unsafe extern "C" fn(*mut gtk::ffi::GtkWindow);

unsafe extern "C" fn before_show(window: *mut gtk::ffi::GtkWindow) {
    // SAFETY: GLib calls this during an emission of `show`, which has no arguments, on a window.
    unsafe {
        if !gobject_ffi::g_object_get_qdata(window.cast(), mark()).is_null() {
            join_application(&from_glib_borrow(window));
        }
        gobject_ffi::g_signal_chain_from_overridden_handler(window.cast());
    }
}

fn join_application(window: &gtk::Window) {
    if window.application().is_none()
        && let Some(application) = gio::Application::default().and_downcast::<gtk::Application>()
        && application.is_registered()
    {
        window.set_application(Some(&application));
    }
}

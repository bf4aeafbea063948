//! Emission hooks, which glib does not wrap.
#![allow(unsafe_code)]

use std::{ffi::c_uint, ptr, slice};

use gtk::glib::{
    self,
    ffi::{GTRUE, gboolean, gpointer},
    gobject_ffi::{self, GSignalInvocationHint, GValue},
    subclass::SignalId,
    translate::IntoGlib,
};

/// Takes the emitter and the signal's values.
pub(crate) type Hook = fn(&[glib::Value]);

/// From now on, calls `hook` before the handlers of `signal` on every instance of `class`.
pub(crate) fn before_handlers(class: glib::Type, signal: &str, hook: &'static Hook) {
    // A class has its signals only once it is initialised.
    let _class = glib::Class::<glib::Object>::from_type(class);
    if let Some(signal) = SignalId::lookup(signal, class) {
        let data = ptr::from_ref(hook).cast_mut().cast();
        // SAFETY: the signal exists, and `data` lives for ever.
        unsafe {
            gobject_ffi::g_signal_add_emission_hook(signal.into_glib(), 0, Some(call), data, None)
        };
    }
}

unsafe extern "C" fn call(
    _: *mut GSignalInvocationHint,
    count: c_uint,
    values: *const GValue,
    hook: gpointer,
) -> gboolean {
    // SAFETY: `hook` is from `before_handlers`. GLib lends `count` values, and `glib::Value` is a
    // transparent `GValue`.
    unsafe { (*hook.cast::<Hook>())(slice::from_raw_parts(values.cast(), count as usize)) };
    GTRUE
}

//! Closures for signals and expressions.
#![allow(unsafe_code)]

use std::{ffi::c_uint, slice};

use gtk::glib::{
    self,
    ffi::gpointer,
    gobject_ffi::{self, GClosure, GValue},
    prelude::*,
    subclass::SignalId,
    thread_guard::ThreadGuard,
    translate::{IntoGlib, from_glib, from_glib_none},
};

use super::{LOG_DOMAIN, Reply};

type Callback = ThreadGuard<Box<dyn Fn(&[glib::Value], glib::Type) -> Reply>>;

/// A closure that may decline to answer, which leaves the caller's zero: "go on". GLib's Rust
/// closures abort there.
pub(crate) fn closure(callback: impl Fn(&[glib::Value]) -> Reply + 'static) -> glib::Closure {
    typed_closure(move |values, _| callback(values))
}

/// A [`closure`] that is also told the type of the answer that its caller wants.
pub(crate) fn typed_closure(
    callback: impl Fn(&[glib::Value], glib::Type) -> Reply + 'static,
) -> glib::Closure {
    extern "C" fn never_called() {}

    let callback: Box<Callback> = Box::new(ThreadGuard::new(Box::new(callback)));
    let data: gpointer = Box::into_raw(callback).cast();
    // SAFETY: the closure owns `data` and frees it in `free`. With a meta marshal, GLib calls
    // that and nothing else.
    unsafe {
        let closure = gobject_ffi::g_cclosure_new(Some(never_called), data, Some(free));
        gobject_ffi::g_closure_set_meta_marshal(closure, data, Some(marshal));
        from_glib_none(closure)
    }
}

/// glib can connect only its own kind of closure.
pub(crate) fn connect_closure(
    emitter: &glib::Object,
    signal: SignalId,
    detail: Option<glib::Quark>,
    closure: &glib::Closure,
    after: bool,
) -> Option<glib::SignalHandlerId> {
    // SAFETY: the pointers are live. GObject checks the signal against the class, and gives zero
    // or else a handler's id.
    unsafe {
        let id = gobject_ffi::g_signal_connect_closure_by_id(
            emitter.as_ptr(),
            signal.into_glib(),
            detail.map_or(0, IntoGlib::into_glib),
            closure.as_ptr(),
            after.into_glib(),
        );
        (id != 0).then(|| from_glib(id))
    }
}

unsafe extern "C" fn free(data: gpointer, _closure: *mut GClosure) {
    // SAFETY: `data` is the box from `closure`, and GLib finalises a closure once.
    drop(unsafe { Box::from_raw(data.cast::<Callback>()) });
}

unsafe extern "C" fn marshal(
    _closure: *mut GClosure,
    result: *mut GValue,
    count: c_uint,
    values: *const GValue,
    _hint: gpointer,
    data: gpointer,
) {
    // SAFETY: signals and expressions pass at least their instance, and `glib::Value` is a
    // transparent `GValue`. GLib holds the closure, and so `data`, during the call. `result` is
    // null, or a value for this call alone, of the type that the caller wants.
    let (callback, values, result) = unsafe {
        (
            &*data.cast::<Callback>(),
            slice::from_raw_parts(values.cast(), count as usize),
            result.cast::<glib::Value>().as_mut(),
        )
    };
    let wanted = result
        .as_deref()
        .map_or(glib::Type::UNIT, glib::Value::type_);
    let (Some(answer), Some(result)) = (callback.get_ref()(values, wanted), result) else {
        return;
    };
    if let Ok(answer) = answer.transform_with_type(wanted) {
        *result = answer;
    } else {
        glib::g_critical!(
            LOG_DOMAIN,
            "a handler's {} does not answer its signal",
            answer.type_()
        );
    }
}

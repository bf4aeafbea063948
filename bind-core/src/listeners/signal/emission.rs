//! What GObject knows of an emission, and glib does not wrap.
#![allow(unsafe_code)]

use std::ptr::null_mut;

use gtk::{
    glib::{
        self, gobject_ffi,
        subclass::SignalId,
        translate::{IntoGlib, from_glib},
    },
    prelude::*,
};

use crate::base::{Reply, connect_closure};

/// Where in which emissions a handler runs.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub(super) signal: SignalId,
    pub(super) detail: Option<glib::Quark>,
    pub(super) after: bool,
}

impl Stage {
    /// That of the innermost emission on `emitter`.
    pub(super) fn current(emitter: &glib::Object) -> Option<Self> {
        // SAFETY: the hint is null, or lives as long as its emission, which is further up the
        // stack. Its signal exists, and its detail is zero or a quark.
        unsafe {
            let hint = gobject_ffi::g_signal_get_invocation_hint(emitter.as_ptr()).as_ref()?;
            Some(Self {
                signal: from_glib(hint.signal_id),
                detail: (hint.detail != 0).then(|| from_glib(hint.detail)),
                after: hint.run_type & gobject_ffi::G_SIGNAL_RUN_LAST != 0,
            })
        }
    }

    pub(super) fn connect(
        self,
        emitter: &glib::Object,
        closure: &glib::Closure,
    ) -> glib::SignalHandlerId {
        connect_closure(emitter, self.signal, self.detail, closure, self.after)
            .expect("the emitter has emitted this signal")
    }
}

/// The answer of those who come after the running handler, for a signal that asks only its first.
pub(super) fn ask_next(emitter: &glib::Object, values: &[glib::Value]) -> Reply {
    let signal = Stage::current(emitter)?.signal;
    let mask = gobject_ffi::G_SIGNAL_MATCH_ID | gobject_ffi::G_SIGNAL_MATCH_UNBLOCKED;
    let (object, id) = (emitter.as_ptr(), signal.into_glib());
    // SAFETY: the mask leaves the null pointers unread. Any result but zero is a handler's id.
    let running: glib::SignalHandlerId = unsafe {
        let found = gobject_ffi::g_signal_handler_find(
            object,
            mask,
            id,
            0,
            null_mut(),
            null_mut(),
            null_mut(),
        );
        (found != 0).then(|| from_glib(found))?
    };
    emitter.block_signal(&running);
    let answer = emitter.emit_with_values(signal, values);
    emitter.unblock_signal(&running);
    answer
}

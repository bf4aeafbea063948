//! Lets the root own the instance that refers to it, without a cycle.
//!
//! An instance holds references to its root: its own, and one for each field that is bound to the
//! root. It gives them up while the root owns it, so that the root can go. It takes them again
//! before it can be dropped or outlive the root.
#![allow(unsafe_code)]

use std::{cell::Cell, sync::LazyLock};

use gtk::{
    glib::{self, subclass::SignalId},
    prelude::*,
};

use crate::base::disconnect;

pub(super) struct Ownership {
    /// How many references to the root the instance has.
    pub(super) references: u32,
    /// The root's handler that holds the instance. The references are given up while it is here.
    handler: Cell<Option<glib::SignalHandlerId>>,
}

/// Runs even if an earlier handler stops the signal, since GObject drops all handlers in dispose.
struct End<F: Fn()>(F);

impl<F: Fn()> End<F> {
    fn run(&self) {
        self.0();
    }
}

impl<F: Fn()> Drop for End<F> {
    fn drop(&mut self) {
        self.run();
    }
}

impl Ownership {
    pub(super) fn new(references: u32) -> Self {
        let handler = Cell::new(None);
        Self {
            references,
            handler,
        }
    }

    /// Makes `root` own `end`, which holds the instance and calls [`Self::take_back`]. The caller
    /// holds a reference to the root of its own.
    ///
    /// The instance ends on `destroy`, and not in a weak notification. Before GLib 2.85 an object
    /// that goes with it could not withdraw its own weak reference to the root there.
    pub(super) fn give(&self, root: &gtk::Widget, end: impl Fn() + 'static) {
        let end = End(end);
        static DESTROY: LazyLock<SignalId> = LazyLock::new(|| {
            SignalId::lookup("destroy", gtk::Widget::static_type()).expect("every widget has it")
        });
        let id = root.connect_local_id(*DESTROY, None, true, move |_| {
            end.run();
            None
        });
        self.handler.set(Some(id));
        for _ in 0..self.references {
            // SAFETY: the reference stays in the instance, which lends it only by `&`, and which
            // the root does not let go before `take_back` has run.
            unsafe { glib::gobject_ffi::g_object_unref(root.as_ptr().cast()) };
        }
    }

    /// Undoes [`Self::give`], if the root still is the owner.
    pub(super) fn take_back(&self, root: &gtk::Widget) {
        if let Some(id) = self.handler.take() {
            // GObject allows new references during dispose.
            for _ in 0..self.references {
                std::mem::forget(root.clone());
            }
            disconnect(Some(root.clone().upcast()), Some(id));
        }
    }
}

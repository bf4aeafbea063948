//! How a link refers to its own object, without keeping it alive.
#![allow(unsafe_code)]

use std::{ptr::NonNull, rc::Rc};

use gtk::{
    glib::{self, gobject_ffi::GObject, translate::from_glib_none},
    prelude::*,
};

use super::Link;
use crate::base::disconnect;

pub(super) enum Emitter {
    /// Only while a listener connects the link.
    Lent(glib::Object),
    Weak(glib::WeakRef<glib::Object>),
    /// For as long as a [`SoleHandler`] exists. That saves a weak reference, which takes a global
    /// lock to make and another to end.
    Connected(NonNull<GObject>),
    Gone,
}

impl Emitter {
    pub(super) fn get(&self) -> Option<glib::Object> {
        match self {
            Self::Lent(object) => Some(object.clone()),
            Self::Weak(weak) => weak.upgrade(),
            // SAFETY: GObject drops a handler before it finalises the object, or else at the end
            // of an emission, which holds the object. A new reference is allowed during dispose.
            Self::Connected(object) => Some(unsafe { from_glib_none(object.as_ptr()) }),
            Self::Gone => None,
        }
    }

    pub(super) fn loosen(&mut self) {
        if let Self::Lent(object) = self {
            *self = Self::Weak(object.downgrade());
        }
    }
}

/// The link inside the one closure that is connected for it.
struct SoleHandler(Rc<Link>);

impl SoleHandler {
    fn send(&self, emitter: &glib::Object) {
        self.0.send_from(emitter, &[]);
    }
}

impl Drop for SoleHandler {
    fn drop(&mut self) {
        self.0.emitter.replace(Emitter::Gone);
    }
}

impl Link {
    /// Sends the clicks of `button`, which is the link's object, and nothing else.
    pub(crate) fn send_clicks(self: &Rc<Self>, button: &gtk::Button) {
        let handler = SoleHandler(self.clone());
        let id = button.connect_clicked(move |it| handler.send(it.upcast_ref()));
        let object = NonNull::new(button.as_ptr().cast());
        self.emitter
            .replace(object.map_or(Emitter::Gone, Emitter::Connected));
        self.keep_connection(id);
    }
}

/// A connection to a link's own object, which saves a second weak reference to that.
pub(super) struct ToEmitter(
    pub(super) Rc<Link>,
    pub(super) Option<glib::SignalHandlerId>,
);

impl Drop for ToEmitter {
    fn drop(&mut self) {
        disconnect(self.0.emitter(), self.1.take());
    }
}

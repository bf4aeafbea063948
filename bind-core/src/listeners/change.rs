//! Reports a value when it differs from the one seen last, whichever signals hint at a change.

use std::{cell::RefCell, rc::Rc};

use gtk::{glib, prelude::*};

use crate::{base::Connection, handler::Link};

pub(super) struct Change<T> {
    pub(super) link: Rc<Link>,
    last: RefCell<T>,
    read: fn(&glib::Object) -> T,
    /// `None` for a state that is not reported.
    values: fn(&T) -> Option<Vec<glib::Value>>,
}

impl<T: PartialEq + 'static> Change<T> {
    pub(super) fn new(
        link: &Rc<Link>,
        emitter: &glib::Object,
        read: fn(&glib::Object) -> T,
        values: fn(&T) -> Option<Vec<glib::Value>>,
    ) -> Rc<Self> {
        Rc::new(Self {
            link: link.clone(),
            last: RefCell::new(read(emitter)),
            read,
            values,
        })
    }

    pub(super) fn report(&self) {
        let Some(emitter) = self.link.emitter() else {
            return;
        };
        let now = (self.read)(&emitter);
        if *self.last.borrow() == now {
            return;
        }
        let values = (self.values)(&now);
        self.last.replace(now);
        let Some(values) = values else { return };
        self.link.send_from(&emitter, &values);
        // GObject holds back the notification of the handler's own change until it has returned.
        self.last.replace((self.read)(&emitter));
    }

    pub(super) fn connection(self: &Rc<Self>, object: &glib::Object, signal: &str) -> Connection {
        let change = self.clone();
        Connection::to(object, signal, move |_| change.report())
    }

    pub(super) fn report_on(self: &Rc<Self>, object: &glib::Object, signal: &str) {
        self.link.keep(self.connection(object, signal));
    }
}

/// Keeps `connect` applied to whichever object is the value of `property`.
pub(super) fn follow(
    link: &Rc<Link>,
    object: &glib::Object,
    property: &'static str,
    connect: impl Fn(&glib::Object) -> Vec<Connection> + 'static,
) {
    let current = RefCell::new(Vec::new());
    let reconnect = move |object: &glib::Object| {
        let value = object.property::<Option<glib::Object>>(property);
        current.replace(value.as_ref().map(&connect).unwrap_or_default());
    };
    reconnect(object);
    // Not through the signal's own argument: a text view makes a new buffer when it is asked for
    // one during dispose.
    let weak = object.downgrade();
    link.watch(object, &format!("notify::{property}"), move |_, _| {
        weak.upgrade().inspect(&reconnect);
    });
}

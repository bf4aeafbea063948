//! Recognises the signal for a method's own change, where that comes after the method has returned.
//!
//! GObject does not emit `notify`, or an adjustment's signals, inside their own handlers. It starts
//! the emission over instead, and that may be the emission of an inner object, which the emitter
//! only repeats: an entry's text, or a scale's adjustment.

use std::{cell::RefCell, rc::Rc};

use gtk::{glib, prelude::*};

use super::emission::Stage;
use crate::{
    base::{Connection, Reply, closure, values::are_same},
    handler::{Link, once_settled},
};

pub(super) struct Echo {
    /// The property whose change the signal announces.
    property: Option<glib::ParamSpec>,
    starts_over: bool,
    expected: RefCell<Option<Expected>>,
}

/// How the method has left things, for as long as its echo may come.
struct Expected {
    value: Option<glib::Value>,
    changed: bool,
}

impl Echo {
    /// `None` for a signal that has no echo. The method's own closure is connected already.
    pub(super) fn new(
        emitter: &glib::Object,
        stage: Stage,
    ) -> Option<(Rc<Self>, Option<Connection>)> {
        let query = stage.signal.query();
        let name = match query.signal_name() {
            "notify" => stage.detail.map(|detail| detail.as_str().as_str()),
            signal => signal.strip_suffix("-changed"),
        };
        let property = name
            .and_then(|name| owner(emitter, name)?.find_property(name))
            .filter(is_comparable);
        let starts_over = query.flags().contains(glib::SignalFlags::NO_RECURSE);
        if query.return_type().type_() != glib::Type::UNIT || (property.is_none() && !starts_over) {
            return None;
        }
        let echo = Rc::new(Self {
            property,
            starts_over,
            expected: RefCell::default(),
        });
        // An emission that gets as far as the next handler has not started over.
        let next_in_line = starts_over.then(|| {
            let echo = echo.clone();
            let went_on = closure(move |_| {
                echo.expected.borrow_mut().take_if(|it| !it.changed);
                None
            });
            Connection::new(emitter, stage.connect(emitter, &went_on))
        });
        Some((echo, next_in_line))
    }

    pub(super) fn unless_own(self: &Rc<Self>, link: &Link, send: impl FnOnce() -> Reply) -> Reply {
        let read = || {
            let name = self.property.as_ref()?.name();
            Some(owner(&link.emitter()?, name)?.property_value(name))
        };
        let before = read();
        if let Some(expected) = self.expected.take()
            && is_same(expected.value.as_ref(), before.as_ref())
        {
            self.expected.replace(Some(expected));
            return None;
        }
        let answer = send();
        let value = read();
        let changed = !is_same(before.as_ref(), value.as_ref());
        if changed {
            let echo = self.clone();
            once_settled(move || drop(echo.expected.take()));
        }
        if changed || self.starts_over {
            self.expected.replace(Some(Expected { value, changed }));
        }
        answer
    }
}

fn is_same(one: Option<&glib::Value>, other: Option<&glib::Value>) -> bool {
    one.zip(other).and_then(|(one, other)| are_same(one, other)) != Some(false)
}

/// The object that has `property`. A range's value is that of its adjustment.
fn owner(emitter: &glib::Object, property: &str) -> Option<glib::Object> {
    if emitter.has_property(property) {
        return Some(emitter.clone());
    }
    Some(emitter.downcast_ref::<gtk::Range>()?.adjustment().upcast())
}

fn is_comparable(property: &glib::ParamSpec) -> bool {
    let sample = property.default_value();
    property.flags().contains(glib::ParamFlags::READABLE) && are_same(sample, sample).is_some()
}

//! An event that is kept until its handler gets to it: a debounced or an async one.

use std::{cell::Cell, rc::Rc};

use gtk::{glib, prelude::*};

use super::{
    Call, Link,
    causes::Trail,
    hold::Hold,
    input::{self, Input},
    once_settled,
};
use crate::{
    state::{Busy, Typing},
    view::{Instance, Shown},
};

pub(super) struct Event {
    pub(super) link: Rc<Link>,
    pub(super) instance: Rc<Instance>,
    /// `None` for the root, which only `hold` may keep alive.
    emitter: Option<glib::Object>,
    values: Vec<glib::Value>,
    /// A row may have moved on to another item by the time of the call.
    pub(super) item: Option<Shown>,
    trail: Trail,
    typing: Option<Typing>,
    /// What the user did to give this command, or last did to repeat it.
    input: Cell<Option<Input>>,
    pub(super) busy: Cell<Option<Busy>>,
    /// `None` for a call that is cancelled when the view goes.
    pub(super) hold: Option<Hold>,
}

impl Event {
    pub(super) fn new(
        link: &Rc<Link>,
        instance: &Rc<Instance>,
        emitter: &glib::Object,
        values: &[glib::Value],
    ) -> Self {
        Self {
            link: link.clone(),
            instance: instance.clone(),
            emitter: (emitter != instance.root()).then(|| emitter.clone()),
            values: values.to_vec(),
            item: instance.item(),
            trail: Trail::here(),
            typing: Typing::here().filter(|_| !link.is_command.get()),
            input: input::current().filter(|_| link.is_command.get()).into(),
            busy: Cell::new(None),
            hold: (!link.handler.is_cancellable()).then(|| Hold::new(instance, link.handler.name)),
        }
    }

    pub(super) fn is_cancellable(&self) -> bool {
        self.hold.is_none()
    }

    /// Whether `later` is only the user's repetition of this event, which then stands for both.
    pub(super) fn absorbs(&self, later: &Self) -> bool {
        let inputs = later.input.get().zip(self.input.get());
        let is_repeat = inputs.is_some_and(|(later, earlier)| later.repeats(earlier))
            && Rc::ptr_eq(&self.link, &later.link)
            && self
                .values
                .iter()
                .map(shown)
                .eq(later.values.iter().map(shown));
        if is_repeat {
            self.input.set(later.input.get());
        }
        is_repeat
    }

    pub(super) fn call(&self) -> Call<'_> {
        let root = self.instance.root().upcast_ref();
        let emitter = self.emitter.as_ref().unwrap_or(root);
        let item = self.item.as_ref().and_then(Shown::value);
        self.link.call(&self.instance, emitter, &self.values, item)
    }

    /// Runs the method, or one poll of it. `None` if it panicked.
    pub(super) fn enter<R>(&self, call: &Call<'_>, run: impl FnOnce() -> R) -> Option<R> {
        let root = self.instance.root().clone();
        let run = || {
            self.typing.into_iter().for_each(Typing::resume);
            run()
        };
        let result = self.trail.resume(|| self.link.enter(call, run));
        // A `restart` call has removed its own view, which cannot end while the call is running.
        if root.ref_count() == 1 {
            once_settled(move || drop(root));
        }
        result
    }
}

/// GLib cannot compare two values. It prints an object or a variant as its address.
fn shown(value: &glib::Value) -> String {
    let variant = value.get::<glib::Variant>();
    variant.map_or_else(|_| format!("{value:?}"), |variant| variant.to_string())
}

//! An event that is kept until its handler gets to it: a debounced or an async one.

use std::rc::Rc;

use gtk::{glib, prelude::*};

use super::{Call, Link, Overlap, Run, hold::Hold};
use crate::view::{Instance, Shown};

pub(super) struct Event {
    pub(super) link: Rc<Link>,
    pub(super) instance: Rc<Instance>,
    /// `None` for the root, which only `hold` may keep alive.
    emitter: Option<glib::Object>,
    values: Vec<glib::Value>,
    /// A row may have moved on to another item by the time of the call.
    pub(super) item: Option<Shown>,
    /// `None` for a call that is cancelled when the view goes.
    hold: Option<Hold>,
}

impl Event {
    pub(super) fn new(
        link: &Rc<Link>,
        instance: &Rc<Instance>,
        emitter: &glib::Object,
        values: &[glib::Value],
    ) -> Self {
        let cancellable = matches!(link.handler.run, Run::Async(Overlap::Restart, _));
        Self {
            link: link.clone(),
            instance: instance.clone(),
            emitter: (emitter != instance.root()).then(|| emitter.clone()),
            values: values.to_vec(),
            item: instance.item.borrow().clone(),
            hold: (!cancellable).then(|| Hold::new(instance)),
        }
    }

    pub(super) fn is_cancellable(&self) -> bool {
        self.hold.is_none()
    }

    pub(super) fn call(&self) -> Call<'_> {
        let root = self.instance.root().upcast_ref();
        let emitter = self.emitter.as_ref().unwrap_or(root);
        let item = self.item.as_ref().and_then(Shown::value);
        self.link.call(&self.instance, emitter, &self.values, item)
    }
}

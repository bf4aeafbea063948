//! The life of a drop-in's callbacks and `#[handlers]`.
//!
//! The template is built in `instance_init`, when no property has its value yet. The handlers are
//! connected once `constructed` has run. Both kinds end before the template is taken apart.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use gtk::{glib, prelude::*};

use super::{Template, callbacks::Gate, raw};
use crate::{
    base::{LOG_DOMAIN, guard_against_panic},
    bind::Binder,
    handler::{Link, On},
    inflate::{Objects, before_dispose},
    view::Instance,
};

/// What has to end with the template of one class in one widget.
#[derive(Default)]
pub(super) struct Life {
    gate: Option<Gate>,
    instance: RefCell<Weak<Instance>>,
    /// What listens to the widget's own `destroy`, which GTK emits only after the template is gone.
    last_callbacks: RefCell<Vec<glib::Closure>>,
    last_handlers: RefCell<Vec<Rc<Link>>>,
}

impl Life {
    pub(super) fn new(gate: Option<Gate>, objects: &Objects) -> Rc<Self> {
        // Without a gate, nothing keeps GTK from calling them.
        let on_destroy = gate.as_ref().map(|_| objects.on_destroy.clone());
        Rc::new(Self {
            gate,
            last_callbacks: on_destroy.unwrap_or_default().into(),
            ..Self::default()
        })
    }

    /// Comes after `constructed`, when the widget has its final class.
    pub(super) fn begin(
        self: &Rc<Self>,
        widget: &gtk::Widget,
        template: &'static Template,
        objects: &Objects,
    ) {
        let life = self.clone();
        before_dispose(widget, move |widget| {
            life.announce_destroy(widget);
            life.end();
        });
        if !template.is_wired() {
            return;
        }
        let mut binder = Binder::new(objects, template.wiring);
        if let Some(bind_states) = template.bind_states {
            guard_against_panic(template.wiring.name, || bind_states(&mut binder, widget));
        }
        for problem in &binder.problems {
            glib::g_critical!(LOG_DOMAIN, "{}: {problem}", template.wiring.name);
        }
        let (instance, wires) = binder.finish(widget, Box::new(()));
        self.instance.replace(Rc::downgrade(&instance));
        let on_destroy = wires.methods.iter().filter(|(handler, _)| {
            handler.id.is_empty() && matches!(handler.on, On::Signal(it) if it.name == "destroy")
        });
        let links = on_destroy.map(|(handler, method)| method.link(handler, widget.upcast_ref()));
        self.last_handlers.replace(links.collect());
        wires.connect(&instance, objects);
    }

    fn announce_destroy(&self, widget: &gtk::Widget) {
        for callback in self.last_callbacks.take() {
            raw::invoke(&callback, glib::Type::UNIT, &[widget.to_value()]);
        }
        for link in self.last_handlers.take() {
            link.send_from(widget.upcast_ref(), &[]);
        }
    }

    pub(super) fn end(&self) {
        self.gate.as_ref().inspect(|gate| gate.shut());
        self.instance.take().upgrade().inspect(|it| it.end());
    }
}

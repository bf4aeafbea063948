//! The classes that have a template, and their instances that are being constructed.

use std::{
    cell::{OnceCell, RefCell},
    collections::HashMap,
    rc::Rc,
};

use gtk::{glib, prelude::*};

use super::{callbacks::Gate, life::Life, raw};
use crate::{
    base::LOG_DOMAIN,
    bind::{Binder, Wiring},
    inflate::{self, Layout, Objects},
};

/// What the build knows of a subclass's template.
pub struct Template {
    pub layout: Layout,
    /// The ids of the `TemplateChild`ren, each once, without that of the template itself.
    pub children: &'static [&'static str],
    pub wiring: &'static Wiring,
    pub bind_states: Option<fn(&mut Binder<'_>, &gtk::Widget)>,
    /// The build has seen `instance_init` call `init_template`.
    pub is_initialized: bool,
}

impl Template {
    /// Whether an instance needs us again in `constructed`.
    pub(super) fn has_more_to_do(&self) -> bool {
        self.calls_back() || !self.is_initialized
    }

    /// Whether it has callbacks or handlers.
    pub(super) fn calls_back(&self) -> bool {
        self.is_wired() || self.layout.has_callbacks()
    }

    /// Whether it has handlers, states or settings.
    pub(super) fn is_wired(&self) -> bool {
        self.wiring.block.exists || self.bind_states.is_some()
    }
}

/// A class with a template.
pub(super) struct Installed {
    pub template: &'static Template,
    /// Makes the closures of the class's callbacks.
    builder: OnceCell<gtk::Builder>,
    /// The instances whose template is built, and whose `constructed` has yet to run.
    waiting: RefCell<Vec<Built>>,
}

pub(super) struct Built {
    widget: gtk::Widget,
    objects: Objects,
    life: Option<Rc<Life>>,
}

thread_local! {
    static INSTALLED: RefCell<HashMap<glib::Type, &'static Installed>> = RefCell::default();
}

impl Installed {
    pub fn add(class: glib::Type, template: &'static Template) {
        // Like its class, it lasts as long as the program.
        let installed = Box::leak(Box::new(Self {
            template,
            builder: OnceCell::new(),
            waiting: RefCell::default(),
        }));
        INSTALLED.with_borrow_mut(|all| all.insert(class, installed));
    }

    pub fn of(class: glib::Type) -> Option<&'static Self> {
        INSTALLED.with_borrow(|all| all.get(&class).copied())
    }

    /// Builds the template in `widget`, and gives its children to GTK's `builder`.
    pub fn inflate(&self, widget: &gtk::Widget, builder: &gtk::Builder, hook: &glib::Object) {
        inflate::init();
        let _floating = raw::KeepFloating::new(widget);
        let (template, scope) = (self.template, builder.scope());
        // GTK's own scope has only C functions, which know nothing of the subclass.
        let has_gate = template.layout.has_callbacks() && scope.is::<gtk::BuilderRustScope>();
        let new_builder = || glib::Object::builder().property("scope", &scope).build();
        let gate = has_gate.then(|| Gate::new(self.builder.get_or_init(new_builder)));
        let scope = gate.as_ref().map_or(&scope, Cast::upcast_ref);
        let objects = template
            .layout
            .inflate(Some(widget), Some(scope), &mut |_| {});
        for id in template.children {
            if let Some(child) = objects.get(id) {
                builder.expose_object(id, &child);
            }
        }
        let life = template.calls_back().then(|| Life::new(gate, &objects));
        if let Some(life) = life.clone() {
            // `dispose_template()` frees the hook first, wherever it is called.
            hook.add_weak_ref_notify_local(move || life.end());
        }
        if template.has_more_to_do() {
            let widget = widget.clone();
            self.waiting.borrow_mut().push(Built {
                widget,
                objects,
                life,
            });
        }
    }

    /// Follows the class's own `constructed`.
    pub fn begin(&self, built: &Built) {
        if let Some(life) = &built.life {
            let _floating = raw::KeepFloating::new(&built.widget);
            life.begin(&built.widget, self.template, &built.objects);
        }
    }

    /// Takes what the template of `class`, which is this one, has made for `widget`.
    pub fn take_built(&self, widget: &gtk::Widget, class: glib::Type) -> Option<Built> {
        let position = self
            .waiting
            .borrow()
            .iter()
            .rposition(|it| it.widget == *widget);
        if position.is_none() {
            glib::g_critical!(
                LOG_DOMAIN,
                "{class} has no children: its `instance_init` does not call `obj.init_template()`"
            );
        }
        Some(self.waiting.borrow_mut().remove(position?))
    }
}

//! One pass over the steps of a part.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gtk::glib;

use super::field::object_value;
use super::objects::Objects;
use super::parts::Parts;
use super::program::{Mistake, Program, Slot};
use super::raw::{self, Buildable};
use super::reader::Word;
use super::step::Step;
use super::types::EMPTY_BUILDER;

pub(super) struct Run<'a> {
    pub program: &'static Program,
    part: usize,
    pub template: Option<&'a gtk::Widget>,
    pub slots: Vec<Option<glib::Object>>,
    pub delayed: Vec<Delayed>,
    scope: Option<&'a gtk::BuilderScope>,
    builder: OnceCell<gtk::Builder>,
    /// The objects with an id that the builder has not been told of.
    unexposed: RefCell<Vec<Slot>>,
    /// The properties of a lazy part's container that code has set.
    pub filled_by_code: Vec<Word>,
    /// The callbacks of a drop-in for its own `destroy`.
    pub on_destroy: RefCell<Vec<glib::Closure>>,
}

/// A property whose value is an object further down.
pub(super) struct Delayed {
    pub line: usize,
    pub owner: Slot,
    pub property: &'static glib::ParamSpec,
    pub value: Slot,
}

pub(super) fn inflate(
    program: &'static Program,
    template: Option<&gtk::Widget>,
    scope: Option<&gtk::BuilderScope>,
    ready: &mut dyn FnMut(&Objects),
) -> Objects {
    let slots = program.objects.iter().map(|_| None).collect();
    let mut run = Run::new(program, 0, slots, scope);
    run.template = template;
    run.build();

    let parts = (program.parts.len() > 1).then(|| Parts::new(program, &run.slots, scope));
    let objects = Objects::inflated(program, std::mem::take(&mut run.slots), parts.clone());
    ready(&objects);
    run.slots = objects.into_slots();

    run.finish(parts.as_ref());
    if let Some(parts) = &parts {
        parts.watch_containers_in(0);
    }
    let mut objects = Objects::inflated(program, run.slots, parts);
    objects.on_destroy = run.on_destroy.into_inner();
    objects
}

impl<'a> Run<'a> {
    pub fn new(
        program: &'static Program,
        part: usize,
        slots: Vec<Option<glib::Object>>,
        scope: Option<&'a gtk::BuilderScope>,
    ) -> Self {
        let made_earlier = (0..slots.len()).filter(|&slot| slots[slot].is_some());
        Self {
            unexposed: RefCell::new(made_earlier.collect()),
            program,
            part,
            template: None,
            slots,
            delayed: Vec::new(),
            scope,
            builder: OnceCell::new(),
            filled_by_code: Vec::new(),
            on_destroy: RefCell::default(),
        }
    }

    pub fn build(&mut self) {
        self.take_steps(&self.program.parts[self.part].build);
        if !self.delayed.is_empty() {
            self.set_delayed();
        }
    }

    #[inline]
    pub fn finish(&mut self, parts: Option<&Rc<Parts>>) {
        // Only now is it known that a property of the application's class names a lazy object.
        if let Some(parts) = parts {
            for delayed in &self.delayed {
                self.slots[delayed.value] = parts.force(delayed.value);
            }
            self.set_delayed();
        }
        self.take_steps(&self.program.parts[self.part].finish);
        self.announce_end();
    }

    fn take_steps(&mut self, steps: &'static [Step]) {
        for step in steps {
            if let Err(mistake) = step.run(self) {
                self.program.report(step.line, mistake);
            }
        }
    }

    fn set_delayed(&mut self) {
        self.delayed.retain(|delayed| {
            let (Some(owner), Some(value)) =
                (&self.slots[delayed.owner], &self.slots[delayed.value])
            else {
                return true;
            };
            match object_value(delayed.property, value) {
                Ok(value) => raw::set_property(owner, delayed.property, &value),
                Err(mistake) => self.program.report(delayed.line, mistake),
            }
            false
        });
    }

    fn announce_end(&self) {
        let made = self
            .program
            .closed
            .iter()
            .filter(|&&slot| self.program.objects[slot].part == self.part);
        let buildables = made.filter_map(|&slot| Buildable::of(self.slots[slot].as_ref()?));
        for buildable in buildables.filter(Buildable::awaits_end) {
            buildable.parser_finished(self.builder_with_objects());
        }
    }

    pub fn has(&self, slot: Slot) -> bool {
        self.slots[slot].is_some()
    }

    pub fn object(&self, slot: Slot) -> Result<&glib::Object, Mistake> {
        self.slots[slot].as_ref().ok_or_else(|| self.missing(slot))
    }

    pub fn missing(&self, slot: Slot) -> Mistake {
        let declared = &self.program.objects[slot];
        match declared.id {
            // A lazy part has outlived an object around it, which is nobody's mistake.
            _ if declared.part < self.part => Mistake::new(),
            Some(id) => format!("the object `{id}` does not exist at this point"),
            None => "an object that this needs does not exist at this point".to_owned(),
        }
    }

    /// What GtkBuilder calls the current object.
    pub fn template_object(&self) -> Option<&glib::Object> {
        self.slots[self.program.template?].as_ref()
    }

    /// Keeps an object that the layout made, under its id.
    #[inline]
    pub fn store(&mut self, slot: Slot, object: glib::Object) {
        if let Some(id) = self.program.objects[slot].id {
            raw::set_id(&object, id);
            self.unexposed.get_mut().push(slot);
        }
        self.slots[slot] = Some(object);
    }

    /// The builder to pass to the `GtkBuildable` functions of an object. Those of GTK's own classes
    /// ask it nothing, and a class that overrides none has only those.
    pub fn builder_for(&self, slot: Slot) -> gtk::Builder {
        let object = self.slots[slot].as_ref();
        if self.program.objects[slot].is_catalogued || object.is_some_and(raw::inherits_from_gtk) {
            return EMPTY_BUILDER.with(Clone::clone);
        }
        self.builder_with_objects().clone()
    }

    fn builder_with_objects(&self) -> &gtk::Builder {
        let builder = self.builder();
        for slot in self.unexposed.take() {
            if let (Some(id), Some(object)) = (self.program.objects[slot].id, &self.slots[slot])
                && self.program.slot(id) == Some(slot)
            {
                builder.expose_object(id, object);
            }
        }
        builder
    }

    /// A builder with this inflation's scope, domain and current object. Most layouts never need one.
    pub fn builder(&self) -> &gtk::Builder {
        let builder = self.builder.get_or_init(|| {
            glib::Object::builder()
                .property("scope", self.scope)
                .property("translation-domain", self.program.domain)
                .build()
        });
        if let Some(template) = self.template_object() {
            builder.set_current_object(Some(template));
        }
        builder
    }
}

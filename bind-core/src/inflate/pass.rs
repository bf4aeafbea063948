//! What the steps of one part share while they are taken.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell, RefCell};

use bind_table::{Literal, ObjectId, Text};
use gtk::{glib, prelude::*};

use super::mistake::Mistake;
use super::program::Program;
use super::raw;
use super::types::empty_builder;

pub(super) struct Pass<'a> {
    pub program: &'a Program,
    pub part: usize,
    pub scope: Option<&'a gtk::BuilderScope>,
    /// The instance that a drop-in template extends.
    pub template: Option<&'a gtk::Widget>,
    /// The objects so far, by their position.
    pub objects: Vec<Option<glib::Object>>,
    /// Properties whose value is an object further down, each after its owner and its line.
    pub delayed: Vec<(glib::Object, usize, glib::ParamSpec, ObjectId)>,
    /// The callbacks of a drop-in for its own `destroy`.
    pub on_destroy: Vec<glib::Closure>,
    /// The properties of a lazy part's container that code has set.
    pub filled_by_code: Vec<&'static str>,
    #[cfg(all(feature = "live", debug_assertions))]
    pub ties: super::ties::Ties,
    builder: OnceCell<gtk::Builder>,
    /// The last class that wanted no builder. A parent is asked again for each child.
    last_as_in_gtk: Cell<glib::Type>,
    /// The objects that the builder has not been told of.
    unexposed: RefCell<Vec<ObjectId>>,
}

impl<'a> Pass<'a> {
    pub fn new(
        program: &'a Program,
        part: usize,
        objects: Vec<Option<glib::Object>>,
        scope: Option<&'a gtk::BuilderScope>,
    ) -> Self {
        let made_earlier = (0..objects.len()).filter(|&index| objects[index].is_some());
        Self {
            unexposed: RefCell::new(made_earlier.map(ObjectId).collect()),
            program,
            part,
            scope,
            template: None,
            objects,
            delayed: Vec::new(),
            on_destroy: Vec::new(),
            filled_by_code: Vec::new(),
            #[cfg(all(feature = "live", debug_assertions))]
            ties: Default::default(),
            builder: OnceCell::new(),
            last_as_in_gtk: Cell::new(glib::Type::INVALID),
        }
    }

    pub fn get(&self, object: ObjectId) -> Option<&glib::Object> {
        self.objects[object.0].as_ref()
    }

    pub fn object(&self, object: ObjectId) -> Result<&glib::Object, Mistake> {
        self.get(object)
            .ok_or_else(|| match self.program.id(object) {
                // A lazy part has outlived an object around it, which is nobody's mistake.
                _ if self.program.part_of(object) < self.part => Mistake::new(),
                Some(id) => format!("the object `{id}` does not exist at this point"),
                None => "an object that this needs does not exist at this point".to_owned(),
            })
    }

    /// What GtkBuilder calls the current object.
    pub fn current_object(&self) -> Option<&glib::Object> {
        self.get(self.program.table.template?)
    }

    /// Keeps an object that the layout made, and gives it its id.
    pub fn store(&mut self, position: ObjectId, object: glib::Object) {
        let id = self.program.id(position);
        let is_named =
            id.is_none_or(|id| raw::Buildable::of(&object).is_some_and(|it| it.set_id(id)));
        self.objects[position.0] = Some(object);
        self.unexposed.get_mut().extend(id.map(|_| position));
        if !is_named {
            // Only a builder can name such an object.
            self.builder_with_objects();
        }
    }

    /// The text in the language of this moment.
    pub fn translate<'t>(&self, text: &'t Text) -> Cow<'t, str> {
        let (domain, source) = (self.program.table.domain.as_deref(), &*text.source);
        match &text.context {
            _ if !text.translatable => Cow::Borrowed(source),
            Some(context) => Cow::Owned(glib::dpgettext2(domain, context, source).into()),
            None => Cow::Owned(glib::dgettext(domain, source).into()),
        }
    }

    /// A number takes the width, or the enumeration, of `type_`.
    pub fn value(&self, literal: &Literal, type_: glib::Type) -> Result<glib::Value, Mistake> {
        let value = match literal {
            Literal::Bool(flag) => flag.to_value(),
            Literal::Int(number) => number.to_value(),
            Literal::UInt(number) => number.to_value(),
            Literal::Double(number) => number.to_value(),
            Literal::String(text) => text.to_value(),
            Literal::Text(text) => {
                let parsed = empty_builder().value_from_string_type(type_, &self.translate(text));
                return parsed.map_err(|error| error.to_string());
            }
        };
        let converted = value.transform_with_type(type_);
        converted.map_err(|_| format!("{value:?} is no {type_}"))
    }

    /// A builder with this inflation's scope, domain and current object. Most layouts never need one.
    pub fn builder(&self) -> &gtk::Builder {
        let builder = self.builder.get_or_init(|| {
            glib::Object::builder()
                .property("scope", self.scope)
                .property("translation-domain", self.program.table.domain.as_deref())
                .build()
        });
        if let Some(current) = self.current_object() {
            builder.set_current_object(Some(current));
        }
        builder
    }

    /// That builder, once it knows each object so far by its id.
    pub fn builder_with_objects(&self) -> &gtk::Builder {
        let builder = self.builder();
        for position in self.unexposed.take() {
            if let (Some(id), Some(object)) = (self.program.id(position), self.get(position))
                && self.program.find(id) == Some(position)
            {
                builder.expose_object(id, object);
            }
        }
        builder
    }

    /// The builder for the `GtkBuildable` functions of `object`. GTK's own ask it nothing.
    pub fn builder_for(&self, object: &glib::Object) -> gtk::Builder {
        let class = object.type_();
        if class != self.last_as_in_gtk.get() && !raw::Buildable::is_as_in_gtk(class) {
            return self.builder_with_objects().clone();
        }
        self.last_as_in_gtk.set(class);
        empty_builder()
    }
}

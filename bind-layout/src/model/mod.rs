//! A layout as typed objects, in document order.

mod actions;
mod callbacks;
mod expression;
mod foreign;
mod object;
mod order;
mod problems;
mod read;

pub use actions::{ActionUse, Target};
pub use callbacks::{ClosureUse, SignalUse};
pub use expression::{Closure, Constant, Expression, Lookup};
pub use foreign::{Access, ClassRole, ForeignClass, ForeignProperty};
pub use object::{
    Attachment, Binding, Child, Content, Object, ObjectId, ObjectKind, Property, PropertyBinding,
    PropertyValue, Signal, Translation,
};
pub(crate) use {order::Event, problems::Problems, read::read};

use crate::catalogue::{self, Class};
use crate::{Location, Place, Text, Version, blueprint::Compiled, source::Source};
use std::path::{Path, PathBuf};
use std::{
    collections::HashMap,
    ops::Index,
    sync::{Arc, OnceLock},
};

/// A parsed layout. It may still hold mistakes: see [`check`](crate::check()).
#[derive(Debug, Clone)]
pub struct Layout {
    origin: Arc<Origin>,
    objects: Vec<Object>,
    ids: HashMap<String, ObjectId>,
    template: Option<ObjectId>,
    domain: Option<Text>,
    factories: Vec<Factory>,
    /// Each `<requires>`: its library and version.
    pub(crate) requires: Vec<(Text, Text)>,
    /// Each use of a form that older versions of GTK refuse, and the earliest that may take it.
    pub(crate) recent_syntax: Vec<(Location, &'static str, Version)>,
    /// The `translatable` attribute and the text of each element that is translated.
    pub(crate) translatable: Vec<(Text, Text)>,
    file: Option<PathBuf>,
    /// Set once that is known. Several checks ask, and it holds of most layouts.
    has_no_foreign_class: OnceLock<()>,
    /// Mistakes of form, found while reading.
    pub(crate) problems: Problems,
}

/// The layout in the `bytes` of a `GtkBuilderListItemFactory`. Its ids are its own.
#[derive(Debug, Clone)]
pub struct Factory {
    /// The factory, in the outer layout.
    pub object: ObjectId,
    /// What it builds for each item. Its locations are those of the outer layout.
    pub layout: Layout,
}

/// The text behind a layout.
#[derive(Debug)]
pub(crate) struct Origin {
    pub source: Source,
    pub compiled: Option<Compiled>,
}

impl Origin {
    pub fn xml(&self) -> &str {
        self.compiled
            .as_ref()
            .map_or(&self.source.text, |compiled| &compiled.xml)
    }

    pub fn place(&self, location: Location) -> Place {
        self.source.place(self.as_written(location))
    }

    fn as_written(&self, location: Location) -> Location {
        let trace = |compiled: &Compiled| compiled.trace(location, &self.source.text);
        self.compiled.as_ref().map_or(location, trace)
    }
}

impl Layout {
    /// What messages call it.
    pub fn name(&self) -> &str {
        &self.origin.source.name
    }

    /// The file that it was read from, unless it was given as a text.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub(crate) fn read_from(self, file: &Path) -> Self {
        let file = Some(file.to_owned());
        Self { file, ..self }
    }

    /// The text that the user wrote.
    pub fn text(&self) -> &str {
        &self.origin.source.text
    }

    /// The XML to give to GtkBuilder: compiled if need be, and with nothing before the first tag.
    pub fn xml(&self) -> &str {
        self.origin.xml().trim_ascii_start()
    }

    /// Whether it was written in Blueprint.
    pub fn is_blueprint(&self) -> bool {
        self.origin.compiled.is_some()
    }

    /// The line and column of a location, in the file that the user wrote.
    pub fn place(&self, location: Location) -> Place {
        self.origin.place(location)
    }

    /// The line of a location, which is quicker to find than its [`place`](Self::place).
    pub fn line(&self, location: Location) -> usize {
        self.origin
            .source
            .line(self.origin.as_written(location).start)
    }

    /// The translation domain, from `<interface domain="…">`.
    pub fn domain(&self) -> Option<&str> {
        self.domain.as_deref()
    }

    /// Every object, in the order of their opening tags. Those inside factories are not among them.
    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    /// The object with an id. If a menu and another object share it, the later wins, as in GTK.
    pub fn object(&self, id: &str) -> Option<&Object> {
        self.ids.get(id).map(|&index| &self[index])
    }

    /// The object that Rust code means by `name`, in which `_` may stand for `-`.
    pub fn object_named(&self, name: &str) -> Option<&Object> {
        (self.object(name)).or_else(|| crate::names::find(name, || self.ids()))
    }

    /// Every id, with its object, in document order. That of a template is its class name.
    pub fn ids(&self) -> impl Iterator<Item = (&str, &Object)> {
        let with_id = self
            .objects
            .iter()
            .filter_map(|object| Some((object.id.as_deref()?, object)));
        with_id.filter(|(id, object)| self.ids.get(*id) == Some(&object.index))
    }

    /// The `<template>`.
    pub fn template(&self) -> Option<&Object> {
        self.template.map(|index| &self[index])
    }

    /// Gives a class to a `<template>` that names no `parent`, so that it can be checked.
    pub fn assume_template_parent(&mut self, parent: &'static Class) {
        if let Some(ObjectId(index)) = self.template {
            self.objects[index].class.get_or_insert(parent);
        }
    }

    /// A copy in which the classes of other installed libraries are known, if it uses any.
    pub(crate) fn with_installed_classes(&self) -> Option<Self> {
        let installed = |object: &Object| {
            let name = object.parent_class.as_ref().unwrap_or(&object.class_name);
            (object.class.is_none() && object.type_func.is_none())
                .then(|| catalogue::any_class(name))?
        };
        self.objects.iter().find_map(installed)?;
        let mut copy = self.clone();
        for object in &mut copy.objects {
            object.class = object.class.or(installed(object));
        }
        Some(copy)
    }

    /// The objects that stand in no other.
    pub fn top_level(&self) -> impl Iterator<Item = &Object> {
        self.objects.iter().filter(|object| object.parent.is_none())
    }

    /// The top-level objects that are widgets, or that may be since their class is unknown.
    pub fn top_level_widgets(&self) -> impl Iterator<Item = &Object> {
        self.top_level()
            .filter(|object| object.class.is_none_or(Class::is_widget))
    }

    /// The object that holds `object`, the one that holds that, and so on.
    pub fn ancestors<'a>(&'a self, object: &Object) -> impl Iterator<Item = &'a Object> + use<'a> {
        let parent = |object: &Object| object.parent.map(|index| &self[index]);
        std::iter::successors(parent(object), move |object| parent(object))
    }

    /// The objects inside `object`, at any depth, in document order.
    pub fn descendants<'a>(
        &'a self,
        object: &Object,
    ) -> impl Iterator<Item = &'a Object> + use<'a> {
        let index = object.index;
        let later = self.objects[index.0 + 1..].iter();
        later.take_while(move |it| it.parent >= Some(index))
    }

    /// The objects in the `<child>` elements of `object`.
    pub(crate) fn children_of<'a>(
        &'a self,
        object: &'a Object,
    ) -> impl Iterator<Item = &'a Object> {
        object
            .children()
            .filter_map(|child| Some(&self[child.object?]))
    }

    /// The object that a property is set to, in place or by its id.
    pub(crate) fn value_of(&self, property: &Property) -> Option<&Object> {
        match &property.value {
            PropertyValue::Object(index) => Some(&self[*index]),
            _ => self.object(property.text()?.trim()),
        }
    }

    /// The name of the class of a widget's layout manager, if that is known. Empty if it has none.
    pub(crate) fn manager_of(&self, widget: &Object) -> Option<&'static str> {
        match widget.property("layout-manager") {
            Some(property) => self.value_of(property)?.class.map(Class::name),
            None => Some(
                widget
                    .class
                    .and_then(Class::layout_manager)
                    .unwrap_or_default(),
            ),
        }
    }

    /// The class that has the `<layout>` properties of the children of `parent`.
    pub(crate) fn layout_child_class(&self, parent: &Object) -> Option<&'static Class> {
        catalogue::class(&format!("{}Child", self.manager_of(parent)?))
    }

    /// The list item factories that have their layout in place.
    pub fn factories(&self) -> &[Factory] {
        &self.factories
    }

    /// This layout, then those in its factories, at any depth.
    pub fn with_factories(&self) -> Vec<&Layout> {
        let nested = self
            .factories
            .iter()
            .flat_map(|factory| factory.layout.with_factories());
        std::iter::once(self).chain(nested).collect()
    }
}

impl Index<ObjectId> for Layout {
    type Output = Object;

    fn index(&self, index: ObjectId) -> &Object {
        &self.objects[index.0]
    }
}

//! Objects as values: their class, and that they exist in time.

use super::Checker;
use super::checker::{Known, has_known_rules};
use crate::catalogue::{self, Class};
use crate::model::{Attachment, PropertyValue};
use crate::value::Value;
use crate::{Fault, Location, Object, Text, buildable};
use std::collections::HashMap;

impl<'a> Checker<'a> {
    /// Checks the object that a text names for `taker`. It must exist by the moment `needed`.
    pub(super) fn reference(
        &mut self,
        value: &Value,
        text: &Text,
        taker: &str,
        wanted: &'static Class,
        needed: Option<usize>,
    ) {
        let id = match value {
            Value::Reference(id) => id,
            Value::ReferenceOrFile(id) if self.layout.object(id).is_some() => id,
            // An image's file has a folder or an ending.
            Value::ReferenceOrFile(id) if wanted.name() != "GFile" && !id.contains(['.', '/']) => {
                id
            }
            _ => return,
        };
        let id = Text {
            value: id.clone(),
            location: text.location,
        };
        if let Some(object) = self.object(&id) {
            self.fits(object, id.location, taker, wanted);
            self.exists_by(object, &id, needed);
        }
    }

    /// Checks the object that an id names for `taker`, which takes the class `wanted`.
    pub(super) fn object_of(&mut self, id: &Text, taker: &str, wanted: &str) {
        if let (Some(object), Some(wanted)) = (self.object(id), catalogue::class(wanted)) {
            self.fits(object, id.location, taker, wanted);
        }
    }

    pub(super) fn inline_object(
        &mut self,
        object: &Object,
        spec: &catalogue::Property,
        wanted: &'static Class,
    ) {
        if matches!(wanted.name(), "GtkShortcutTrigger" | "GtkShortcutAction") {
            let fault = Fault::error("value", format!("GTK reads `{}` only from text", spec.name));
            return self.report(
                object.location,
                fault.help("write it like `<Control>s` or `action(win.save)`"),
            );
        }
        self.fits(
            object,
            object.class_name.location,
            &format!("`{}`", spec.name),
            wanted,
        );
    }

    pub(super) fn exists_by(&mut self, object: &Object, id: &Text, needed: Option<usize>) {
        if needed.is_some_and(|needed| self.timeline.built(object.index) >= needed) {
            let fault = Fault::error(
                "reference",
                format!("`{id}` is needed here before GTK has built it"),
            );
            self.report(
                id.location,
                fault.help(format!(
                    "move `{id}` above this object, or write it in place"
                )),
            );
        }
    }

    fn fits(&mut self, object: &Object, location: Location, taker: &str, wanted: &'static Class) {
        if Known::of(object).is_some_and(|known| !known.may_be(wanted)) {
            let which = object
                .id
                .as_ref()
                .map_or("this".to_owned(), |id| format!("`{id}`"));
            let message = format!(
                "{taker} takes a {wanted}, but {which} is a {}",
                object.class_name
            );
            self.report(
                location,
                Fault::error("reference-type", message).help(format!("give it a {wanted}")),
            );
        }
    }

    fn own_model(&mut self, object: &Object) {
        let model = object
            .property_text("model")
            .filter(|_| object.is_a("GListModel"));
        if let Some(id) = model.filter(|id| object.id.as_deref() == Some(id.trim())) {
            let fault = Fault::error(
                "reference",
                format!("`{}` cannot be its own model", id.trim()),
            );
            self.report(id.location, fault.help("name the model that it wraps"));
        }
    }

    fn window_as_child(&mut self, window: &Object, location: Location) {
        let message = format!(
            "a {} is a window, and cannot be inside a widget",
            window.class_name
        );
        self.report(
            location,
            Fault::error("child", message)
                .help("keep it at the top level, and present it from code"),
        );
    }

    /// Checks that no widget is made the child of two others, or of itself.
    pub(super) fn single_parents(&mut self) {
        let mut adopted = HashMap::new();
        for object in self.layout.objects() {
            if let Some(holder) = object
                .parent
                .filter(|_| object.is_a("GtkRoot"))
                .map(|it| &self.layout[it])
            {
                let is_child = match &object.attachment {
                    Attachment::Property(name) => adopts(holder, name),
                    _ => has_known_rules(holder) && holder.is_a("GtkWidget"),
                };
                if is_child {
                    self.window_as_child(object, object.class_name.location);
                }
            }
            self.own_model(object);
            for property in object.properties() {
                let PropertyValue::Text(id) = &property.value else {
                    continue;
                };
                let Some(child) = self
                    .layout
                    .object(id.trim())
                    .filter(|it| it.is_a("GtkWidget"))
                else {
                    continue;
                };
                if !adopts(object, &property.name) {
                    continue;
                }
                if child.is_a("GtkRoot") {
                    self.window_as_child(child, id.location);
                    continue;
                }
                let is_held = child.parent.is_some_and(|holder| match &child.attachment {
                    Attachment::Property(name) => adopts(&self.layout[holder], name),
                    _ => self.layout[holder].class.is_some(),
                });
                let is_around = child.index == object.index
                    || self
                        .layout
                        .ancestors(object)
                        .any(|it| it.index == child.index);
                if is_held
                    || is_around
                    || adopted
                        .insert(child.index, object.index)
                        .is_some_and(|it| it != object.index)
                {
                    let message = format!(
                        "`{}` has its place already, and a widget can have only one",
                        id.trim()
                    );
                    self.report(
                        id.location,
                        Fault::error("child", message).help("give each place a widget of its own"),
                    );
                }
            }
        }
    }
}

/// Whether a property makes its widget a child of the object.
fn adopts(object: &Object, property: &str) -> bool {
    let Some((class, spec)) = object.class.zip(object.spec(property)) else {
        return false;
    };
    let is_widget = catalogue::class(spec.type_name).is_some_and(Class::is_widget);
    is_widget
        && (matches!(spec.name, "child" | "tab")
            || buildable::slots(class).any(|slot| slot.fills.contains(&spec.name)))
}

//! Objects as values: their class, and that they exist in time.

use crate::catalogue::{self, Class};
use crate::check::Checker;
use crate::check::checker::Known;
use crate::value::Value;
use crate::{Fault, Location, Object, Text};

impl<'a> Checker<'a> {
    /// Checks the object that a text names for `taker`. It must exist by the moment `needed`.
    pub(crate) fn reference(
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
    pub(crate) fn object_of(&mut self, id: &Text, taker: &str, wanted: &str) {
        if let (Some(object), Some(wanted)) = (self.object(id), catalogue::class(wanted)) {
            self.fits(object, id.location, taker, wanted);
        }
    }

    pub(crate) fn inline_object(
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

    pub(crate) fn exists_by(&mut self, object: &Object, id: &Text, needed: Option<usize>) {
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

    pub(crate) fn fits(
        &mut self,
        object: &Object,
        location: Location,
        taker: &str,
        wanted: &'static Class,
    ) {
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
}

//! `<property>`: that it exists, can be set, and is set once.

mod references;
mod setter_rules;
mod texts;
mod values;

pub(super) use texts::is_read_as_markup;

use crate::catalogue::{self, ValueType};
use crate::check::checker::Known;
use crate::check::timeline::Moments;
use crate::check::{Checker, gtk3};
use crate::model::{ObjectKind, Property, PropertyValue};
use crate::value::{self, Value};
use crate::{Fault, Object, Text, Warning, suggest};
use std::collections::HashMap;

const IN_A_BOX: &str = "give it to a `GtkBox`: this class needs its own";
const IN_CONTENT: &str = "put the header bar in its `content`";

/// Properties that a class lists but cannot work with, and what it has instead.
const REPLACED: [(&str, &str, &str); 7] = [
    ("AdwApplicationWindow", "child", "use `content`"),
    ("AdwApplicationWindow", "titlebar", IN_CONTENT),
    ("AdwWindow", "child", "use `content`"),
    ("AdwWindow", "titlebar", IN_CONTENT),
    ("GtkFixed", "layout-manager", IN_A_BOX),
    ("GtkGrid", "layout-manager", IN_A_BOX),
    ("GtkTextTag", "line-height-set", "set only `line-height`"),
];

impl<'a> Checker<'a> {
    pub(super) fn properties(&mut self, object: &'a Object) {
        let mut earlier = HashMap::new();
        for (index, property) in object.properties().enumerate() {
            let moments = self.timeline.moments(object.index, index);
            let spec = self
                .class_of(object)
                .and_then(|known| self.spec(known, &property.name));
            if let PropertyValue::Expression(expression) = &property.value {
                self.expression(expression, Some(moments.read));
            }
            if let Some(binding) = &property.binding {
                self.property_binding(object, property, binding, spec);
            }
            if let Some(spec) = spec.filter(|_| !matches!(property.value, PropertyValue::Unset)) {
                if self.is_settable(object, &property.name, spec, moments) {
                    self.property_value(property, spec, moments);
                }
                if let Some(first) = earlier.insert(spec.name, property) {
                    self.repeated(first, property, spec);
                }
            }
        }
    }

    /// What the catalogue knows of a property, or a report that the class lacks it.
    pub(super) fn spec(
        &mut self,
        Known {
            class,
            has_no_other_properties,
            ..
        }: Known,
        name: &Text,
    ) -> Option<&'static catalogue::Property> {
        let names = class.properties().map(|property| property.name);
        match class.property(name) {
            // A subclass may have had a property of its own before GTK took the name.
            Some(spec) if !has_no_other_properties && !self.has(spec.history) => return None,
            Some(spec) => {
                if self.has(class.history()) {
                    self.history(
                        name.location,
                        format_args!("the property `{name}` of {class}"),
                        spec.history,
                    );
                }
                return Some(spec);
            }
            None if !has_no_other_properties => self.likely_typo(name, class, names),
            None => match gtk3::property(class, name) {
                Some(fault) => self.report(name.location, fault),
                None => {
                    let in_grid =
                        catalogue::class("GtkGridLayoutChild").and_then(|it| it.property(name));
                    let fault =
                        Fault::error("property", format!("{class} has no property `{name}`"))
                            .maybe_help(
                                in_grid
                                    .filter(|_| class.is_widget())
                                    .map(|_| "put it in a `<layout>`".to_owned()),
                            )
                            .maybe_help(suggest::nearest(name, names))
                            .maybe_help(
                                class
                                    .signal(name)
                                    .map(|_| "it is a signal: use `<signal>`".to_owned()),
                            );
                    self.unknown(name.location, class.library(), fault);
                }
            },
        }
        None
    }

    fn is_settable(
        &mut self,
        object: &Object,
        name: &Text,
        spec: &catalogue::Property,
        moments: Moments,
    ) -> bool {
        let class = &object.class_name;
        let error = |message, help| Fault::error("property", message).help(help);
        let at_construction = || format!("`{name}` can be set only when a {class} is built");
        let fault = if !spec.is_writable() {
            error(
                format!("the property `{name}` of {class} is read-only"),
                "remove it",
            )
        } else if let Some((owner, _, help)) = REPLACED
            .iter()
            .find(|it| it.1 == spec.name && object.is_a(it.0))
        {
            error(format!("{owner} cannot have a `{name}`"), help)
        } else if !spec.is_construct_only() {
            return true;
        } else if object.kind == ObjectKind::Template {
            let message = format!(
                "{}, which is before its template is read",
                at_construction()
            );
            Fault::warning(Warning::Ignored, message)
                .help("set it where the widget is created, or in its class")
        } else if object.is_internal() {
            error(
                format!(
                    "{}, and an internal child is built already",
                    at_construction()
                ),
                "remove it",
            )
        } else if moments.read > self.timeline.built(object.index) {
            error(
                format!("{}, so GTK drops it here", at_construction()),
                "move it above the first child and any tag such as `<style>`",
            )
        } else {
            return true;
        };
        self.report(name.location, fault);
        false
    }

    fn property_value(
        &mut self,
        property: &Property,
        spec: &'static catalogue::Property,
        moments: Moments,
    ) {
        let name = &property.name;
        let (location, found) = match (&property.value, spec.value_type()) {
            (PropertyValue::Text(text), _) => return self.text_value(spec, text, Some(moments)),
            (PropertyValue::Object(inner), ValueType::Object(wanted)) => {
                return self.inline_object(&self.layout[*inner], spec, wanted);
            }
            (_, ValueType::Other(name)) if ValueType::named(name).is_none() => return,
            (PropertyValue::Expression(_), ValueType::Expression) | (PropertyValue::Unset, _) => {
                return;
            }
            (PropertyValue::Object(inner), _) => (self.layout[*inner].location, "an object"),
            (PropertyValue::Expression(expression), _) => (expression.location(), "an expression"),
        };
        let message = format!("`{name}` takes a {}, not {found}", spec.type_name);
        let help = match property.value {
            PropertyValue::Expression(_) => {
                format!("write `<binding name=\"{name}\">` in place of `<property>`")
            }
            _ => "write its value as text".to_owned(),
        };
        self.report(location, Fault::error("value", message).help(help));
    }

    fn repeated(&mut self, first: &Property, second: &Property, spec: &catalogue::Property) {
        let parsed = |property: &Property| {
            Some(
                value::parse(spec.value_type(), property.text()?)
                    .ok()?
                    .value,
            )
        };
        let is_same = match (first.text(), second.text()) {
            (Some(a), Some(b)) => {
                a.value == b.value
                    || (parsed(first) == parsed(second) && parsed(first) != Some(Value::Runtime))
            }
            _ => false,
        };
        // GObject logs a critical for a property that is given twice at construction.
        if !is_same || spec.is_construct() || spec.is_construct_only() {
            let line = self.layout.line(first.name.location);
            let other = if is_same { "" } else { ", to another value" };
            let message = format!("`{}` is also set on line {line}{other}", second.name);
            self.report(
                second.name.location,
                Fault::warning(Warning::DuplicateProperty, message).help("remove one"),
            );
        }
    }
}

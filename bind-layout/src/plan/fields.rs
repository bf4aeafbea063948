//! Properties and their values.

use super::lowering::{Lowering, Site};
use super::words::{Words, text, words};
use crate::catalogue::ValueType;
use crate::markup::Element;
use crate::model::{Object, Property, PropertyValue, Translation};
use crate::{Layout, ObjectId, Text, value};

impl<'a> Lowering<'a> {
    /// A property that is set by a step of `part`, or `None` if it is only bound.
    pub fn field(&mut self, owner: &Object, property: &'a Property, part: usize) -> Option<Words> {
        let source = match &property.value {
            PropertyValue::Unset => return None,
            PropertyValue::Object(object) => words!["object", object],
            PropertyValue::Expression(it) => words!["expression", self.expression(it, part)?],
            PropertyValue::Text(written) => {
                if referent(self.layout, owner, property).is_some() {
                    self.needed(written, part);
                }
                self.text_source(written, property.translation.as_ref())
            }
        };
        Some(words![
            self.line(property.name.location),
            property.name,
            source
        ])
    }

    /// The text of `element` as the value of the property `name`.
    pub fn field_of_element(&self, name: &Text, element: &Element) -> Words {
        let source = self.text_source(&element.text, translation(element).as_ref());
        words![false, self.line(name.location), name, source]
    }

    fn text_source(&self, written: &Text, translation: Option<&Translation>) -> Words {
        words![
            "text",
            text(written, translation),
            named(self.layout, written)
        ]
    }

    /// A container's property waits for the container's own lazy children.
    pub fn site_of_property(&self, owner: &Object, property: &Property, own: Site) -> Site {
        match referent(self.layout, owner, property) {
            Some(value) if self.parts.container_of(value) == Some(owner.index) => Site {
                part: self.parts.part_of(value),
                ..own
            },
            _ => own,
        }
    }
}

/// The object that a property is known to be set to.
pub(super) fn referent(layout: &Layout, owner: &Object, property: &Property) -> Option<ObjectId> {
    match &property.value {
        PropertyValue::Object(object) => Some(*object),
        PropertyValue::Text(written) => {
            named(layout, written).filter(|_| takes_object(owner, &property.name))
        }
        PropertyValue::Expression(_) | PropertyValue::Unset => None,
    }
}

pub(super) fn takes_object(owner: &Object, property: &str) -> bool {
    owner
        .spec(property)
        .is_some_and(|it| matches!(it.value_type(), ValueType::Object(_)))
}

/// The object whose id is `written`. Where a menu shares it, a reference that stands between the
/// two means the first.
pub(super) fn named(layout: &Layout, written: &Text) -> Option<ObjectId> {
    let last = layout.object(written.trim_ascii())?;
    if last.location < written.location {
        return Some(last.index);
    }
    let has_the_id = |object: &&Object| object.id.as_deref() == last.id.as_deref();
    let is_menu = |object: &&Object| object.kind == crate::model::ObjectKind::Menu;
    let earlier = layout.objects()[..last.index.0]
        .iter()
        .filter(is_menu)
        .find(has_the_id);
    Some(earlier.unwrap_or(last).index)
}

/// The text of an element in a custom tag or a menu.
pub(super) fn text_of(element: &Element) -> Words {
    text(&element.text, translation(element).as_ref())
}

pub(super) fn translation(element: &Element) -> Option<Translation> {
    let context = element.attribute("context").map(ToString::to_string);
    flag(element, "translatable")?.then_some(Translation { context })
}

pub(super) fn flag(element: &Element, attribute: &str) -> Option<bool> {
    value::parse_bool(element.attribute(attribute)?).ok()
}

//! Properties and their values.

use bind_table::{self as table, Literal, Reference, Value};

use super::literals::{literal, translation, word};
use super::lowering::{Lowering, Site};
use crate::catalogue::{self, Class, Library, ValueType};
use crate::markup::Element;
use crate::model::{Object, ObjectKind, Property, PropertyValue, Translation};
use crate::{ObjectId, Text};

impl<'a> Lowering<'a> {
    /// A property that is set by a step of `part`, or `None` if it is only bound.
    pub fn property(
        &mut self,
        owner: &Object,
        property: &'a Property,
        part: usize,
    ) -> Option<table::Property> {
        let value = match &property.value {
            PropertyValue::Unset => return None,
            PropertyValue::Object(object) => Value::Object(*object),
            PropertyValue::Expression(it) => Value::Expression(self.expression(it, part)?),
            PropertyValue::Text(written) => {
                if self.referent(owner, property).is_some() {
                    self.needed(written, part);
                }
                let (class, translation) = (self.exact_class(owner), property.translation.as_ref());
                self.text_value(class, &property.name, written, translation)
            }
        };
        Some(self.named_value(&property.name, value))
    }

    /// The text of `element` as the value of the property `name` of `class`.
    pub fn property_in_tag(
        &self,
        class: Option<&'static Class>,
        name: &Text,
        element: &Element,
    ) -> table::Property {
        self.named_value(
            name,
            self.text_value(class, name, &element.text, translation(element).as_ref()),
        )
    }

    fn named_value(&self, name: &Text, value: Value) -> table::Property {
        table::Property {
            line: self.layout.line(name.location),
            name: word(name),
            value,
            is_late: false,
        }
    }

    fn text_value(
        &self,
        class: Option<&'static Class>,
        property: &str,
        written: &Text,
        translation: Option<&Translation>,
    ) -> Value {
        let type_ = class.and_then(|class| Some(class.property(property)?.value_type()));
        let value = literal(type_, written, translation);
        let named = self
            .named(written)
            .filter(|_| matches!(value, Literal::Text(_)));
        Value::Literal { value, named }
    }

    /// The class of `object`, if the types of its properties are certain. They are not for a
    /// subclass, which may give a name to a property of its own, nor where only a GIR tells them.
    pub fn exact_class(&self, object: &Object) -> Option<&'static Class> {
        let class = object.class.filter(|it| it.library() != Library::Other)?;
        (!object.is_internal() && self.class_name(object) == class.name()).then_some(class)
    }

    /// A container's property waits for the container's own lazy children.
    pub fn site_of_property(&self, owner: &Object, property: &Property, own: Site) -> Site {
        match self.referent(owner, property) {
            Some(value) if self.parts.container_of(value) == Some(owner.index) => Site {
                part: self.parts.part_of(value),
                ..own
            },
            _ => own,
        }
    }

    /// The object that a property is known to be set to.
    pub fn referent(&self, owner: &Object, property: &Property) -> Option<ObjectId> {
        let is_text = property.text().is_some();
        self.possible_referent(property)
            .filter(|_| !is_text || takes_object(owner, &property.name))
    }

    /// The object that a property is set to, if it takes an object.
    pub fn possible_referent(&self, property: &Property) -> Option<ObjectId> {
        match &property.value {
            PropertyValue::Object(object) => Some(*object),
            PropertyValue::Text(written) => self.named(written),
            PropertyValue::Expression(_) | PropertyValue::Unset => None,
        }
    }

    /// Each property that may be set to the root, with its object and the top-level one of that.
    pub fn referrers_of_root(&self) -> Vec<Reference> {
        let Some(root) = self.options.root.map(|root| &self.layout[root]) else {
            return Vec::new();
        };
        let id = root.id.as_deref();
        let mut referrers = Vec::new();
        for owner in self.layout.objects() {
            for property in owner.properties() {
                if property
                    .text()
                    .is_some_and(|it| Some(it.trim_ascii()) == id)
                {
                    let top_level = self.layout.ancestors(owner).last().unwrap_or(owner);
                    referrers.push(Reference {
                        owner: owner.index,
                        property: word(&property.name),
                        top_level: top_level.index,
                    });
                }
            }
        }
        referrers
    }

    /// The object whose id is `written`. Where a menu shares it with another object, a reference
    /// means the first until the second has been made.
    fn named(&self, written: &Text) -> Option<ObjectId> {
        let id = written.trim_ascii();
        let last = self.layout.object(id)?;
        let exists = match last.kind {
            ObjectKind::Menu => last.location < written.location,
            _ => self.made[last.index.0],
        };
        let first = self.shadowed.get(id).filter(|_| !exists);
        Some(*first.unwrap_or(&last.index))
    }

    /// Whether a property names an image that GtkBuilder, given text, would not look for among the
    /// layout's resources.
    pub fn is_image_in_resources(&self, owner: &Object, property: &Property) -> bool {
        let is_image = |it: &catalogue::Property| {
            ["GdkPaintable", "GdkTexture", "GdkPixbuf"].contains(&it.type_name)
        };
        self.options.resource_prefix.is_some()
            && property.text().is_some()
            && owner.spec(&property.name).is_some_and(is_image)
    }
}

pub(super) fn takes_object(owner: &Object, property: &str) -> bool {
    owner
        .spec(property)
        .is_some_and(|it| matches!(it.value_type(), ValueType::Object(_)))
}

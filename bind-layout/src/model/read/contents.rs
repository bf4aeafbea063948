//! Reads what stands inside an object.

use std::collections::HashSet;

use super::take;
use crate::{
    Fault, Text, Warning,
    catalogue::{self, ValueType},
    markup::Element,
    model::{
        Attachment, Binding, Child, Content, Layout, ObjectId, ObjectKind, Property,
        PropertyBinding, PropertyValue, Signal, Translation,
    },
    value::{self, Value},
};

const PROPERTY_ATTRIBUTES: [&str; 7] = [
    "name!",
    "translatable",
    "context",
    "comments",
    "bind-source",
    "bind-property",
    "bind-flags",
];

impl Layout {
    pub(super) fn read_content(&mut self, element: Element, owner: ObjectId) -> Option<Content> {
        match element.name.as_str() {
            "property" => self.read_property(element, owner).map(Content::Property),
            "child" => Some(Content::Child(self.read_child(element, owner))),
            "signal" => self.read_signal(element).map(Content::Signal),
            "binding" => self.read_binding(element).map(Content::Binding),
            "object" => {
                self.read_loose_object(element, owner);
                None
            }
            _ => self.read_anywhere(element).map(Content::Custom),
        }
    }

    /// GTK builds an object directly inside a template as if it stood beside it.
    fn read_loose_object(&mut self, element: Element, owner: ObjectId) {
        let index = self.read_object(element, None, Attachment::TopLevel);

        let is_lost = self[index].is_a("GtkWidget") && self[index].id.is_none();
        if self[owner].kind != ObjectKind::Template || is_lost {
            let fault = Fault::error("element", "an `<object>` cannot be directly inside another")
                .help("put it in a `<child>` or a `<property>`");
            self.problems.add(self[index].location, fault);
        }
    }

    fn read_property(&mut self, mut element: Element, owner: ObjectId) -> Option<Property> {
        self.problems.attributes(&element, &PROPERTY_ATTRIBUTES);
        let translation = self.read_translation(&element);
        let name = take(&mut element, "name");
        let binding = self.read_bind_attributes(&mut element, name.as_ref());
        let mut value = None;
        self.note_text_beside_object(&element);
        for inner in element.children {
            let location = inner.location();
            let attachment = Attachment::Property(name.clone().unwrap_or_default());
            let read = self.read_value(inner, &element.name, owner, attachment);
            if read.is_some() && std::mem::replace(&mut value, read).is_some() {
                let fault = Fault::error(
                    "element",
                    "a `<property>` has one value, and this is its second",
                );
                self.problems.add(location, fault.help("remove one"));
            }
        }
        let value = value.unwrap_or(match binding {
            Some(_) if element.text.is_empty() => PropertyValue::Unset,
            _ => PropertyValue::Text(element.text),
        });
        Some(Property {
            name: name?,
            value,
            translation,
            binding,
        })
    }

    fn note_text_beside_object(&mut self, element: &Element) {
        if let Some(inner) = element.children.iter().rfind(|it| it.name == "object")
            && !element.text.trim_ascii().is_empty()
        {
            let message = "a `<property>` holds text or an object, not both";
            // GTK replaces the text before the object by its id, and appends the text after it.
            let fault = match element.text.location.end < inner.location().start {
                true => Fault::warning(Warning::Ignored, message),
                false => Fault::error("element", message),
            };
            self.problems
                .add(element.text.location, fault.help("remove the text"));
        }
    }

    fn read_value(
        &mut self,
        element: Element,
        parent: &Text,
        owner: ObjectId,
        attachment: Attachment,
    ) -> Option<PropertyValue> {
        Some(match element.name.as_str() {
            "object" => PropertyValue::Object(self.read_object(element, Some(owner), attachment)),
            "menu" => {
                self.note_syntax(element.location(), "a `<menu>` inside a property", 10);
                PropertyValue::Object(self.read_menu(element, Some(owner), attachment))
            }
            "constant" | "lookup" | "closure" | "try" => {
                let read = self.read_expression(element, parent);
                read.map_or(PropertyValue::Unset, |it| {
                    PropertyValue::Expression(Box::new(it))
                })
            }
            _ => {
                let element = self.read_anywhere(element)?;
                let name = &element.name;
                let fault = Fault::error(
                    "element",
                    format!("`<{name}>` is not allowed in `<property>`"),
                )
                .help("write an `<object>` or an expression, or `&lt;` for each `<` of markup");
                self.problems.add(name.location, fault);
                PropertyValue::Unset
            }
        })
    }

    pub(super) fn read_translation(&mut self, element: &Element) -> Option<Translation> {
        let context = || element.attribute("context").map(ToString::to_string);
        self.problems
            .flag(element, "translatable")?
            .then(|| Translation { context: context() })
    }

    fn read_bind_attributes(
        &mut self,
        element: &mut Element,
        name: Option<&Text>,
    ) -> Option<Box<PropertyBinding>> {
        let flags = take(element, "bind-flags").map_or(0, |text| self.read_bind_flags(&text));
        let property = take(element, "bind-property");
        let Some(source) = take(element, "bind-source") else {
            let fault = || Fault::error("attribute", "`bind-property` lacks its `bind-source`");
            self.problems.add(
                property?.location,
                fault().help("add `bind-source=\"…\"`, with an id"),
            );
            return None;
        };
        Some(Box::new(PropertyBinding {
            source,
            property: property.or(name.cloned())?,
            flags,
        }))
    }

    fn read_bind_flags(&mut self, text: &Text) -> u32 {
        let flags = catalogue::enumeration("GBindingFlags");
        let is_loose = |name: &str| {
            flags.is_some_and(|it| it.value(name).is_none() && it.loose_value(name).is_some())
        };
        if text.split('|').map(str::trim).any(is_loose) {
            self.note_syntax(text.location, "this spelling of a flag", 20);
        }
        match flags.map(|flags| value::parse(ValueType::Flags(flags), text)) {
            Some(Ok(value::Parsed {
                value: Value::Flags(bits),
                ..
            })) => return bits,
            Some(Err(fault)) => self.problems.add(text.location, fault),
            _ => {}
        }
        0
    }

    fn read_child(&mut self, mut element: Element, owner: ObjectId) -> Child {
        self.problems
            .attributes(&element, &["type", "internal-child"]);
        let mut child = Child {
            child_type: take(&mut element, "type"),
            internal: take(&mut element, "internal-child"),
            object: None,
            custom: Vec::new(),
            location: element.location(),
        };
        let last = element.children.iter().rposition(|it| it.name == "object");
        let has_several = element.children_named("object").nth(1).is_some();
        let named = last
            .filter(|_| has_several)
            .map(|it| property_texts(&element.children[it]));
        for (position, inner) in element.children.into_iter().enumerate() {
            if inner.name != "object" {
                child.custom.extend(self.read_anywhere(inner));
                continue;
            }
            // GTK adds only the last object. An earlier one is of use if the last names it.
            if Some(position) != last && named.as_ref().is_some_and(|it| is_plain_value(&inner, it))
            {
                self.read_object(inner, None, Attachment::TopLevel);
                continue;
            }
            let (child_type, internal) = (child.child_type.clone(), child.internal.clone());
            let index = self.read_object(
                inner,
                Some(owner),
                Attachment::Child {
                    child_type,
                    internal,
                },
            );
            if child.object.replace(index).is_some() {
                let fault = Fault::error(
                    "element",
                    "a `<child>` holds one object, and this is its second",
                );
                self.problems.add(
                    self[index].location,
                    fault.help("give each a `<child>` of its own"),
                );
            }
        }
        child
    }

    fn read_signal(&mut self, mut element: Element) -> Option<Signal> {
        let allowed = [
            "name!",
            "handler!",
            "object",
            "swapped",
            "after",
            "last_modification_time",
        ];
        self.problems.attributes(&element, &allowed);
        self.read_leaf(&mut element);
        let object = take(&mut element, "object");
        Some(Signal {
            swapped: self
                .problems
                .flag(&element, "swapped")
                .unwrap_or(object.is_some()),
            after: self.problems.flag(&element, "after").unwrap_or(false),
            name: take(&mut element, "name")?,
            handler: take(&mut element, "handler")?,
            object,
        })
    }

    fn read_binding(&mut self, mut element: Element) -> Option<Binding> {
        self.problems.attributes(&element, &["name!", "object"]);
        element.children = self.own_children(&mut element);
        if element.children.is_empty() {
            let fault = Fault::error("element", "this `<binding>` has no expression");
            self.problems.add(
                element.location(),
                fault.help("put a `<lookup>`, `<closure>` or `<constant>` in it"),
            );
        }
        let expression = Box::new(self.read_operand(&mut element)?);
        Some(Binding {
            name: take(&mut element, "name")?,
            object: take(&mut element, "object"),
            expression,
        })
    }
}

/// The text of each `<property>` in `element`, at any depth.
fn property_texts(element: &Element) -> HashSet<String> {
    let (mut texts, mut pending) = (HashSet::new(), vec![element]);
    while let Some(element) = pending.pop() {
        texts.extend((element.name == "property").then(|| element.text.trim_ascii().to_owned()));
        pending.extend(&element.children);
    }
    texts
}

/// Whether `object` is one of `ids`, is no widget, and holds nothing but properties as text.
fn is_plain_value(object: &Element, ids: &HashSet<String>) -> bool {
    let class = object
        .attribute("class")
        .and_then(|it| catalogue::class(it));
    object
        .attribute("id")
        .is_some_and(|id| ids.contains(id.as_str()))
        && class.is_some_and(|it| !it.is_widget())
        && object
            .children
            .iter()
            .all(|it| it.name == "property" && it.children.is_empty())
}

//! The XML from which GtkBuilder makes the objects of a layout that cannot take the direct path.
//!
//! It lacks all that later steps do. Every object has an id, and every element is on its own line
//! of the source, so that GtkBuilder's messages are true.

use super::direct::{TagKind, tag_kind};
use super::lowering::Lowering;
use super::timing::Timing;
use crate::Location;
use crate::markup::Element;
use crate::model::{
    Child, Content, Expression, Object, ObjectKind, Property, PropertyValue, Translation,
};

type Attributes<'a> = [(&'a str, Option<&'a str>)];

pub(super) fn of(lowering: &Lowering) -> String {
    let mut writer = Writer::new(lowering, 1);
    let layout = lowering.layout;
    writer.element(
        "interface",
        Location::default(),
        &[("domain", layout.domain())],
        |writer| {
            layout
                .top_level_as_built()
                .into_iter()
                .for_each(|object| writer.object(object));
            while let Some(object) = writer.detached.pop() {
                writer.object(&layout[object]);
            }
        },
    );
    writer.xml
}

/// One element, on one line.
pub(super) fn of_tag(lowering: &Lowering, element: &Element) -> String {
    let mut writer = Writer::new(lowering, usize::MAX);
    writer.copy(element);
    writer.xml
}

struct Writer<'a> {
    lowering: &'a Lowering<'a>,
    xml: String,
    line: usize,
    /// The objects inside properties that are set late.
    detached: Vec<crate::ObjectId>,
}

impl<'a> Writer<'a> {
    fn new(lowering: &'a Lowering<'a>, line: usize) -> Self {
        Self {
            lowering,
            xml: String::new(),
            line,
            detached: Vec::new(),
        }
    }

    fn object(&mut self, object: &'a Object) {
        let anonymous = crate::names::made_up_id(object.index.0);
        let id = ("id", Some(object.id.as_deref().unwrap_or(&anonymous)));
        let class = ("class", Some(self.lowering.class_name(object)));
        let made_by = [
            ("type-func", object.type_func.as_deref()),
            ("constructor", object.constructor.as_deref()),
        ];
        let (name, attributes): (_, &Attributes) = match object.kind {
            ObjectKind::Menu => ("menu", &[id]),
            _ if self.lowering.is_drop_in(object) => ("template", &[class]),
            _ => ("object", &[class, id, made_by[0], made_by[1]]),
        };
        let mut timings = self.lowering.timings(object).into_iter();
        self.element(name, object.location, attributes, |writer| {
            for content in &object.contents {
                match content {
                    Content::Property(property) => {
                        writer.property(
                            object,
                            property,
                            timings.next().unwrap_or(Timing::InOrder),
                        );
                    }
                    Content::Child(child) => writer.child(child),
                    Content::Custom(tag)
                        if tag_kind(object, tag).is_none_or(|it| it == TagKind::Items) =>
                    {
                        writer.copy(tag);
                    }
                    Content::Custom(_) | Content::Signal(_) | Content::Binding(_) => {}
                }
            }
        });
    }

    fn property(&mut self, owner: &Object, property: &'a Property, timing: Timing) {
        let is_construct_only = owner
            .spec(&property.name)
            .is_some_and(|it| it.is_construct_only());
        if timing != Timing::InOrder && !is_construct_only {
            if let PropertyValue::Object(value) = property.value {
                self.detached.push(value);
            }
            return;
        }
        if matches!(property.value, PropertyValue::Unset) {
            return;
        }
        let [translatable, context] = translation(property.translation.as_ref());
        let attributes = [
            ("name", Some(property.name.as_str())),
            translatable,
            context,
        ];
        self.element(
            "property",
            property.name.location,
            &attributes,
            |writer| match &property.value {
                PropertyValue::Text(text) => writer.text(text),
                PropertyValue::Object(value) => writer.object(&writer.lowering.layout[*value]),
                PropertyValue::Expression(expression) => writer.expression(expression),
                PropertyValue::Unset => {}
            },
        );
    }

    fn child(&mut self, child: &'a Child) {
        let attributes = [
            ("type", child.child_type.as_deref()),
            ("internal-child", child.internal.as_deref()),
        ];
        self.element("child", child.location, &attributes, |writer| {
            if let Some(object) = child.object {
                writer.object(&writer.lowering.layout[object]);
            }
            child.custom.iter().for_each(|tag| writer.copy(tag));
        });
    }

    fn expression(&mut self, expression: &'a Expression) {
        let type_of =
            |name: Option<&'a crate::Text>| ("type", name.map(|it| self.lowering.type_name(it)));
        let (name, attributes) = match expression {
            Expression::Constant(it) => {
                let [translatable, context] = translation(it.translation.as_ref());
                let initial = ("initial", it.initial.then_some("yes"));
                (
                    "constant",
                    vec![
                        type_of(it.type_name.as_ref()),
                        initial,
                        translatable,
                        context,
                    ],
                )
            }
            Expression::Lookup(it) => (
                "lookup",
                vec![type_of(it.type_name.as_ref()), ("name", Some(&*it.name))],
            ),
            Expression::Closure(it) => {
                let swapped = ("swapped", Some(if it.swapped { "yes" } else { "no" }));
                let function = ("function", Some(&*it.function));
                (
                    "closure",
                    vec![
                        type_of(Some(&it.type_name)),
                        function,
                        ("object", it.object.as_deref()),
                        swapped,
                    ],
                )
            }
            Expression::Try(..) => ("try", Vec::new()),
        };
        self.element(name, expression.location(), &attributes, |writer| {
            if let Expression::Constant(constant) = expression {
                writer.text(&constant.text);
            }
            expression
                .operands()
                .iter()
                .for_each(|it| writer.expression(it));
        });
    }

    fn copy(&mut self, element: &Element) {
        let attributes = element.attributes.iter();
        let attributes: Vec<_> = attributes.map(|it| (&*it.name, Some(&*it.value))).collect();
        self.element(&element.name, element.location(), &attributes, |writer| {
            if element.children.is_empty() || !element.text.trim_ascii().is_empty() {
                writer.text(&element.text);
            }
            element.children.iter().for_each(|child| writer.copy(child));
        });
    }

    /// Lines are made up inside the opening tag, where they are no part of any text.
    fn element(
        &mut self,
        name: &str,
        at: Location,
        attributes: &Attributes,
        contents: impl FnOnce(&mut Self),
    ) {
        self.xml.extend(["<", name]);
        let line = self.lowering.layout.line(at).max(self.line);
        self.xml.push_str(&"\n".repeat(line - self.line));
        self.line = line;
        for &(name, value) in attributes {
            if let Some(value) = value {
                self.xml.extend([" ", name, "=\""]);
                self.text(value);
                self.xml.push('"');
            }
        }
        self.xml.push('>');
        contents(self);
        self.xml.extend(["</", name, ">"]);
    }

    fn text(&mut self, text: &str) {
        for character in text.chars() {
            match character {
                '<' | '>' | '&' | '"' | '\n' | '\r' | '\t' => {
                    self.xml.push_str(&format!("&#{};", u32::from(character)))
                }
                _ => self.xml.push(character),
            }
        }
    }
}

fn translation(translation: Option<&Translation>) -> [(&str, Option<&str>); 2] {
    [
        ("translatable", translation.map(|_| "yes")),
        ("context", translation.and_then(|it| it.context.as_deref())),
    ]
}

//! An object and its contents.

use super::Expression;
use crate::catalogue::{self, Class};
use crate::{Location, Text, markup::Element, value};
pub use bind_table::ObjectId;

/// An `<object>`, the `<template>`, a `<menu>`, or a part of a menu that has an id.
#[derive(Debug, Clone)]
pub struct Object {
    /// Its own index.
    pub index: ObjectId,
    /// Which element it is.
    pub kind: ObjectKind,
    /// Its id. That of a template is its class name.
    pub id: Option<Text>,
    /// Its `class`, as written. `GMenu` for a menu.
    pub class_name: Text,
    /// Its class, if the catalogue has it. For a template, that is its `parent`, unless the
    /// catalogue has the template's own class, as with `GtkListItem`.
    pub class: Option<&'static Class>,
    /// The `parent` of a template.
    pub parent_class: Option<Text>,
    /// Its `type-func`.
    pub type_func: Option<Text>,
    /// Its `constructor`.
    pub constructor: Option<Text>,
    /// Where its element's name stands.
    pub location: Location,
    /// The object that holds it.
    pub parent: Option<ObjectId>,
    /// How it hangs in that object.
    pub attachment: Attachment,
    /// What is inside it, in document order.
    pub contents: Vec<Content>,
}

/// Which element an [`Object`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ObjectKind {
    /// `<object>`
    Object,
    /// `<template>`
    Template,
    /// `<menu>`, whose items are its [`Content::Custom`], or a part of one.
    Menu,
}

/// How an object hangs in its parent.
#[derive(Debug, Clone)]
pub enum Attachment {
    /// It has no parent.
    TopLevel,
    /// It is in a `<child>`.
    Child {
        /// The child's `type`.
        child_type: Option<Text>,
        /// The child's `internal-child`.
        internal: Option<Text>,
    },
    /// It is the value of the property with this name.
    Property(Text),
    /// It is a `<section>`, `<submenu>` or `<link>` with an id. It has no contents of its own: they
    /// are in the element tree of its parent, the `<menu>`.
    MenuPart,
}

/// One element inside an object.
#[derive(Debug, Clone)]
pub enum Content {
    /// `<property>`
    Property(Property),
    /// `<child>`
    Child(Child),
    /// `<signal>`
    Signal(Signal),
    /// `<binding>`
    Binding(Binding),
    /// An element that the object's class parses, such as `<style>`, or an item of a menu.
    Custom(Element),
}

/// A `<property>`. [`Class::property`] gives what the catalogue knows of it.
#[derive(Debug, Clone)]
pub struct Property {
    /// Its name, as written.
    pub name: Text,
    /// What it is set to.
    pub value: PropertyValue,
    /// How its text is translated, if it is.
    pub translation: Option<Translation>,
    /// Its `bind-source` and what goes with that.
    pub binding: Option<Box<PropertyBinding>>,
}

/// What a [`Property`] is set to.
#[derive(Debug, Clone)]
pub enum PropertyValue {
    /// A text, for [`value::parse`](crate::value::parse).
    Text(Text),
    /// An object or a menu in place.
    Object(ObjectId),
    /// An expression.
    Expression(Box<Expression>),
    /// Nothing: the property is only bound.
    Unset,
}

/// That a text is translated.
#[derive(Debug, Clone)]
pub struct Translation {
    /// Its `context`.
    pub context: Option<String>,
}

/// The `bind-*` attributes of a [`Property`].
#[derive(Debug, Clone)]
pub struct PropertyBinding {
    /// The id of the source.
    pub source: Text,
    /// The source's property. Without `bind-property`, the name of the bound one.
    pub property: Text,
    /// The bits of `GBindingFlags`.
    pub flags: u32,
}

/// A `<child>`.
#[derive(Debug, Clone)]
pub struct Child {
    /// Its `type`.
    pub child_type: Option<Text>,
    /// Its `internal-child`.
    pub internal: Option<Text>,
    /// Its object. An empty child, or one with a `<placeholder/>`, has none.
    pub object: Option<ObjectId>,
    /// The elements beside the object, which the parent parses, such as a cell's `<attributes>`.
    pub custom: Vec<Element>,
    /// Where its element's name stands.
    pub location: Location,
}

/// A `<signal>`.
#[derive(Debug, Clone)]
pub struct Signal {
    /// Its name, with any detail.
    pub name: Text,
    /// Its `handler`.
    pub handler: Text,
    /// The id in its `object`.
    pub object: Option<Text>,
    /// Whether it is swapped, which it is by default when it has an `object`.
    pub swapped: bool,
    /// Its `after`.
    pub after: bool,
}

/// A `<binding>`.
#[derive(Debug, Clone)]
pub struct Binding {
    /// The name of the bound property.
    pub name: Text,
    /// The id in its `object`, which is the expression's `this`.
    pub object: Option<Text>,
    /// Its expression.
    pub expression: Box<Expression>,
}

macro_rules! contents {
    ($($(#[$doc:meta])* $function:ident: $variant:ident($item:ty);)*) => {$(
        $(#[$doc])*
        pub fn $function(&self) -> impl DoubleEndedIterator<Item = &$item> {
            self.contents.iter().filter_map(|content| match content {
                Content::$variant(item) => Some(item),
                _ => None,
            })
        }
    )*};
}

impl Object {
    contents! {
        /// Its `<property>` elements.
        properties: Property(Property);
        /// Its `<child>` elements.
        children: Child(Child);
        /// Its `<signal>` elements.
        signals: Signal(Signal);
        /// Its `<binding>` elements.
        bindings: Binding(Binding);
        /// The elements that its class parses.
        custom: Custom(Element);
    }

    /// Whether its class is known to be, derive from or implement this one.
    pub fn is_a(&self, class: &str) -> bool {
        self.class.is_some_and(|own| own.is_a(class))
    }

    /// Whether [`class`](Self::class) is the object's own class, and not just an ancestor of it.
    pub fn has_exact_class(&self) -> bool {
        self.class
            .is_some_and(|class| self.class_name == class.name())
    }

    /// Whether it is an `internal-child`, which its parent has built already.
    pub(crate) fn is_internal(&self) -> bool {
        matches!(
            self.attachment,
            Attachment::Child {
                internal: Some(_),
                ..
            }
        )
    }

    /// The last `<property>` with a name, which is given with dashes.
    pub fn property(&self, name: &str) -> Option<&Property> {
        self.properties().rfind(|property| property.is_named(name))
    }

    /// The text that a property is set to.
    pub fn property_text(&self, name: &str) -> Option<&Text> {
        self.property(name)?.text()
    }

    /// What a boolean property is set to.
    pub fn flag(&self, name: &str) -> Option<bool> {
        value::parse_bool(self.property_text(name)?).ok()
    }

    /// Whether a property is set to the value of its enumeration that has this nick.
    pub(crate) fn enum_is(&self, name: &str, nick: &str) -> bool {
        let compare = || {
            let (text, value_type) = (self.property_text(name)?, self.spec(name)?.value_type());
            let parse = |text| Some(value::parse(value_type, text).ok()?.value);
            Some(parse(text)? == parse(nick)?)
        };
        compare() == Some(true)
    }

    /// Whether a property gets its value from a `bind-source` or a `<binding>`.
    pub fn is_bound(&self, name: &str) -> bool {
        self.property(name)
            .is_some_and(|property| property.binding.is_some())
            || self.bindings().any(|binding| is_name(&binding.name, name))
    }

    /// What the catalogue knows of one of its properties.
    pub fn spec(&self, name: &str) -> Option<&'static catalogue::Property> {
        self.class?.property(name)
    }

    /// The expressions of its properties and bindings, in document order.
    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        self.contents.iter().filter_map(|content| match content {
            Content::Binding(Binding { expression, .. })
            | Content::Property(Property {
                value: PropertyValue::Expression(expression),
                ..
            }) => Some(&**expression),
            _ => None,
        })
    }
}

impl Property {
    /// Whether it has a name, which is given with dashes.
    pub fn is_named(&self, name: &str) -> bool {
        is_name(&self.name, name)
    }

    /// Its value, if that is a text.
    pub fn text(&self) -> Option<&Text> {
        match &self.value {
            PropertyValue::Text(text) => Some(text),
            _ => None,
        }
    }
}

impl Signal {
    /// Its name and its detail: `notify` and `active` for `notify::active`.
    pub fn name_and_detail(&self) -> (&str, Option<&str>) {
        self.name
            .split_once("::")
            .map_or((&self.name, None), |(name, detail)| (name, Some(detail)))
    }
}

fn is_name(written: &str, name: &str) -> bool {
    let is_alike = |(a, b)| a == b || (a, b) == (b'_', b'-');
    written.len() == name.len() && written.bytes().zip(name.bytes()).all(is_alike)
}

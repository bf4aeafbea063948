//! What a property, a key or an accessible attribute takes. rustc compares that with the user's type.

use crate::{
    Layout, Object,
    catalogue::{Property, ValueType},
    model::PropertyValue,
    schema::{Key, Values},
};
use bind_table::{accessible, markup::read_as_markup};

/// What a binding can give to a target.
#[derive(PartialEq)]
pub enum Takes {
    Bool,
    Number,
    Text,
    TextOrMarkup,
    /// A word such as "page", and the names that the layout has.
    Name(&'static str, Vec<String>),
    Position(Items),
    Value(String),
    /// The reason why it cannot be bound.
    Nothing(&'static str),
}

/// How many items there are to choose from.
#[derive(PartialEq)]
pub enum Items {
    Count(usize),
    Unknown,
    Missing,
}

/// The properties that pick a child by its name: their class, and a word for such a child.
const BY_NAME: [(&str, &str, &str); 5] = [
    ("GtkStack", "visible-child-name", "page"),
    ("AdwViewStack", "visible-child-name", "page"),
    ("AdwLeaflet", "visible-child-name", "page"),
    ("AdwMultiLayoutView", "layout-name", "layout"),
    ("AdwToggleGroup", "active-name", "toggle"),
];

/// The properties that pick by position: their class, and whether the items are in a model.
const BY_POSITION: [(&str, &str, bool); 4] = [
    ("GtkDropDown", "selected", true),
    ("AdwComboRow", "selected", true),
    ("GtkSingleSelection", "selected", true),
    ("AdwToggleGroup", "active", false),
];

impl Takes {
    /// With the `object` that has the property, the result lists its pages or counts its items.
    /// `None` for a type that the build cannot see.
    pub fn of_property(property: &Property, object: Option<(&Layout, &Object)>) -> Option<Self> {
        let is_it = |class, name| (class, name) == (property.owner.name(), property.name);
        let children = || {
            object.into_iter().flat_map(|(layout, object)| {
                object.children().filter_map(|it| Some(&layout[it.object?]))
            })
        };
        if !property.is_writable() {
            return Some(Self::Nothing("is read-only"));
        } else if property.is_construct_only() {
            return Some(Self::Nothing("can be set only at construction"));
        } else if object.is_some_and(|(_, it)| it.is_bound(property.name)) {
            return Some(Self::Nothing("is bound by the layout already"));
        } else if let Some((.., noun)) = BY_NAME.iter().find(|it| is_it(it.0, it.1)) {
            let names = children().filter_map(|it| Some(it.property_text("name")?.to_string()));
            return Some(Self::Name(noun, names.collect()));
        } else if let Some((.., has_model)) = BY_POSITION.iter().find(|it| is_it(it.0, it.1)) {
            return Some(Self::Position(match (object, children().count()) {
                (Some((layout, object)), _) if *has_model => items_of(layout, object),
                (_, 0) => Items::Unknown,
                (_, count) => Items::Count(count),
            }));
        }
        Some(match property.value_type() {
            ValueType::Bool => Self::Bool,
            ValueType::String => match read_as_markup(property.owner.name(), property.name) {
                Some(_) => Self::TextOrMarkup,
                None => Self::Text,
            },
            ValueType::Char
            | ValueType::UChar
            | ValueType::Int
            | ValueType::UInt
            | ValueType::Int64
            | ValueType::UInt64
            | ValueType::Float
            | ValueType::Double => Self::Number,
            ValueType::Other("-") => return None,
            other => Self::Value(other.name().into()),
        })
    }

    pub fn of_key(key: &Key) -> Self {
        match (key.variant_type.as_str(), &key.values) {
            ("b", _) => Self::Bool,
            ("y" | "n" | "q" | "i" | "u" | "x" | "t" | "h" | "d", _) => Self::Number,
            ("s", Values::Any) | ("o" | "g", _) => Self::Text,
            ("s", values) => Self::Name(
                "value",
                values.names().into_iter().map(Into::into).collect(),
            ),
            (other, _) => Self::Value(format!("value of the variant type `{other}`")),
        }
    }

    pub fn of_accessible(name: &str) -> Self {
        use accessible::Takes::{Optional, Text, Value, Widget, Widgets};
        match accessible::takes(name) {
            Text => Self::Text,
            Widget | Widgets => Self::Nothing("relates to other widgets"),
            Value(name) | Optional(name) => match name {
                "gboolean" | "GtkAccessibleTristate" | "GtkAccessibleInvalidState" => Self::Bool,
                "gint" | "gdouble" => Self::Number,
                other => Self::Value(other.into()),
            },
        }
    }
}

/// The object that is the value of a property, in place or by its id.
pub fn object_in<'a>(layout: &'a Layout, object: &Object, property: &str) -> Option<&'a Object> {
    match &object.property(property)?.value {
        PropertyValue::Object(index) => Some(&layout[*index]),
        PropertyValue::Text(id) => layout.object(id.trim()),
        _ => None,
    }
}

/// The least index among the buttons that `group` properties lead to.
pub fn group_of(layout: &Layout, button: &Object) -> Option<usize> {
    let chain = std::iter::successors(Some(button), |it| object_in(layout, it, "group"));
    let chain = Vec::from_iter(chain.take(layout.objects().len() + 1).map(|it| it.index.0));
    // The chain ends in a button that names no other, or goes round.
    let last = chain.last()?;
    chain.iter().skip_while(|it| *it != last).min().copied()
}

fn items_of(layout: &Layout, object: &Object) -> Items {
    let Some(model) = object_in(layout, object, "model") else {
        let is_given = object.property("model").is_some() || object.is_bound("model");
        return if is_given {
            Items::Unknown
        } else {
            Items::Missing
        };
    };
    let lists = model
        .custom()
        .filter(|it| model.is_a("GtkStringList") && it.name == "items");
    match lists.flat_map(|it| it.children_named("item")).count() {
        0 => Items::Unknown,
        count => Items::Count(count),
    }
}

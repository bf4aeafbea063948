//! One key of a schema, and whether a property can take its values.

use super::{attribute, definition};
use crate::catalogue::{Enumeration, Property, ValueType};
use crate::{Fault, markup::Element, suggest, value::number};

/// One `<key>`.
#[derive(Debug, Clone)]
pub struct Key {
    /// Its name, with dashes.
    pub name: String,
    /// Its variant type: `s` for an enum, and `as` for flags.
    pub variant_type: String,
    /// Its default, in the text form of a `GVariant`.
    pub default: String,
    /// Which values of that type it allows.
    pub values: Values,
}

/// The values that a [`Key`] allows.
#[derive(Debug, Clone, PartialEq)]
pub enum Values {
    /// All of its type, or those of an enum whose definition was not found.
    Any,
    /// The numbers from `min` to `max`. An end that is not given is that of the type.
    Range {
        /// The least.
        min: Option<f64>,
        /// The greatest.
        max: Option<f64>,
    },
    /// The texts of its `<choices>`, in the file's order.
    Choices(Vec<String>),
    /// One nick of an `<enum>`. Each has its number, and they are in the file's order.
    Enum(Vec<(String, i64)>),
    /// Any nicks of a `<flags>`, likewise.
    Flags(Vec<(String, i64)>),
}

impl Values {
    /// The choices or nicks, in the file's order. Empty for other keys.
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Choices(choices) => choices.iter().map(String::as_str).collect(),
            Self::Enum(nicks) | Self::Flags(nicks) => nicks.iter().map(|it| &*it.0).collect(),
            Self::Any | Self::Range { .. } => Vec::new(),
        }
    }

    fn read(key: &Element, all: &[&Element]) -> Self {
        let nicks = |kind| {
            let values = definition(all, kind, key.attribute(kind)?)?.children_named("value");
            let number = |it| parse_number(attribute(it, "value")).unwrap_or_default() as i64;
            Some(Vec::from_iter(
                values.map(|it| (attribute(it, "nick").into(), number(it))),
            ))
        };
        let child = |name| key.children_named(name).next();
        if let Some(range) = child("range") {
            let [min, max] = ["min", "max"].map(|end| parse_number(attribute(range, end)));
            Self::Range { min, max }
        } else if let Some(choices) = child("choices") {
            let choices = choices.children_named("choice");
            Self::Choices(choices.map(|it| attribute(it, "value").into()).collect())
        } else {
            let named = nicks("enum").map(Self::Enum);
            named
                .or_else(|| nicks("flags").map(Self::Flags))
                .unwrap_or(Self::Any)
        }
    }
}

impl Key {
    /// `changed` is the `<override>` that gives it another default.
    pub(super) fn read(key: &Element, changed: Option<&Element>, all: &[&Element]) -> Self {
        let implied = key.attribute("flags").map_or("s", |_| "as");
        let default = changed.or_else(|| key.children_named("default").next());
        Self {
            name: attribute(key, "name").to_owned(),
            variant_type: key.attribute("type").map_or(implied, |it| it).to_owned(),
            default: default.map_or("", |it| it.text.trim()).to_owned(),
            values: Values::read(key, all),
        }
    }

    /// Checks that `property` can take this key's type, its default, and each value that it lists.
    ///
    /// A number without a `<range>` passes if its default does: schemas seldom give one, and a
    /// stored value that does not fit is replaced by the default at run time.
    ///
    /// # Errors
    /// With the first type or value that does not fit.
    pub fn fits(&self, property: &Property) -> Result<(), Fault> {
        let Self {
            name, variant_type, ..
        } = self;
        let value_type = property.value_type();
        if !converts(variant_type, value_type) {
            let message = format!(
                "the property `{}` holds a {}, but the key `{name}` has the type `{variant_type}`",
                property.name, property.type_name
            );
            return Err(Fault::error("setting", message));
        }
        match (value_type, property.range().or(type_range(value_type))) {
            (ValueType::Enum(it) | ValueType::Flags(it), _) => self.names_fit(property.name, it),
            (_, Some(range)) => self.numbers_fit(property.name, range),
            _ => Ok(()),
        }
    }

    fn names_fit(&self, property: &str, enumeration: &Enumeration) -> Result<(), Fault> {
        let nicks = || enumeration.values().iter().map(|it| it.nick);
        let in_default = self.default.split(['\'', '"']).skip(1).step_by(2);
        let is_placeholder = |name: &&str| crate::source::placeholder(name).is_some();
        let mut names = in_default.chain(self.values.names());
        match names.find(|name| !nicks().any(|nick| nick == *name) && !is_placeholder(name)) {
            None => Ok(()),
            Some(name) => {
                let message = format!(
                    "the key `{}` can be `{name}`, but the property `{property}` holds a {}, which \
                     has no such value",
                    self.name,
                    enumeration.name()
                );
                Err(Fault::error("setting", message).maybe_help(suggest::choices(name, nicks())))
            }
        }
    }

    fn numbers_fit(&self, property: &str, (least, greatest): (f64, f64)) -> Result<(), Fault> {
        let (min, max) = match self.values {
            Values::Range { min, max } => (min, max),
            _ => (None, None),
        };
        let default = parse_number(&self.default);
        for (what, number) in [("default", default), ("minimum", min), ("maximum", max)] {
            let (number, side, limit) = match number {
                Some(number) if number < least => (number, "below", least),
                Some(number) if number > greatest => (number, "above", greatest),
                _ => continue,
            };
            let message = format!(
                "the {what} of the key `{}` is {number}, but the property `{property}` takes \
                 nothing {side} {limit}",
                self.name
            );
            return Err(
                Fault::error("setting", message).help(format!("change the {what} in the schema"))
            );
        }
        Ok(())
    }
}

/// Reads `5`, `0x1f`, `0.5` or `uint32 5`.
fn parse_number(text: &str) -> Option<f64> {
    let word = text.split_whitespace().next_back()?;
    match (number::integer(word), number::float(word)) {
        (Ok((whole, "")), _) => Some(whole as f64),
        (_, Some((number, ""))) => Some(number),
        _ => None,
    }
}

fn converts(key: &str, property: ValueType) -> bool {
    match property {
        ValueType::Bool => key == "b",
        ValueType::String => ["s", "ay", "o", "g"].contains(&key),
        ValueType::Enum(_) => key == "s",
        ValueType::Strings | ValueType::Flags(_) => key == "as",
        _ => {
            type_range(property).is_some()
                && ["y", "n", "q", "i", "u", "x", "t", "h", "d"].contains(&key)
        }
    }
}

fn type_range(value_type: ValueType) -> Option<(f64, f64)> {
    Some(match value_type {
        ValueType::Char => (i8::MIN.into(), i8::MAX.into()),
        ValueType::UChar => (0.0, u8::MAX.into()),
        ValueType::Int => (i32::MIN.into(), i32::MAX.into()),
        ValueType::UInt => (0.0, u32::MAX.into()),
        ValueType::Int64 => (i64::MIN as f64, i64::MAX as f64),
        ValueType::UInt64 => (0.0, u64::MAX as f64),
        ValueType::Float => (f32::MIN.into(), f32::MAX.into()),
        ValueType::Double => (f64::MIN, f64::MAX),
        _ => return None,
    })
}

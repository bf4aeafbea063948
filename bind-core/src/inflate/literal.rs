//! A value that a layout spells out.

use std::fmt;

use gtk::glib::{self, value::FromValue};
use gtk::prelude::*;

use super::program::{Mistake, Program};
use super::reader::{Read, Reader, Word, malformed};
use super::text::Text;
use super::types;

pub(super) enum Literal {
    Typed(Typed),
    /// What only GTK can convert, or only once it is translated.
    Text(Text),
}

/// A value that the build has converted. Members of enumerations and flags are their numbers.
#[derive(Clone, Copy)]
pub(super) enum Typed {
    Bool(bool),
    Int(i64),
    UInt(u64),
    Double(f64),
    String(Word),
}

impl Read for Literal {
    fn read(reader: &mut Reader) -> Self {
        match reader.keyword() {
            "text" => Self::Text(reader.read()),
            kind => Self::Typed(Typed::read(kind, reader)),
        }
    }
}

impl Literal {
    pub fn to_value(&self, type_: glib::Type, program: &Program) -> Result<glib::Value, Mistake> {
        match self {
            Self::Typed(typed) => typed.to_value(type_),
            Self::Text(text) => types::parse_value(type_, &text.get(program)),
        }
    }

    pub fn get<T>(&self, program: &Program) -> Result<T, Mistake>
    where
        T: StaticType + for<'a> FromValue<'a>,
    {
        let value = self.to_value(T::static_type(), program)?;
        value.get::<T>().map_err(|error| error.to_string())
    }
}

impl Typed {
    /// Reads what follows the word `kind`.
    pub fn read(kind: &str, reader: &mut Reader) -> Self {
        match kind {
            "bool" => Self::Bool(reader.read()),
            "int" => Self::Int(reader.number()),
            "uint" => Self::UInt(reader.number()),
            "double" => Self::Double(f64::from_bits(reader.number())),
            "string" => Self::String(reader.read()),
            other => malformed(other),
        }
    }

    /// A number takes the width, or the enumeration, of `type_`.
    pub fn to_value(self, type_: glib::Type) -> Result<glib::Value, Mistake> {
        let value = match self {
            Self::Bool(flag) => flag.to_value(),
            Self::Int(number) => number.to_value(),
            Self::UInt(number) => number.to_value(),
            Self::Double(number) => number.to_value(),
            Self::String(text) => text.to_value(),
        };
        if value.type_() == type_ {
            return Ok(value);
        }
        let converted = value.transform_with_type(type_);
        converted.map_err(|_| format!("`{self}` is no {type_}"))
    }
}

impl fmt::Display for Typed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(flag) => flag.fmt(formatter),
            Self::Int(number) => number.fmt(formatter),
            Self::UInt(number) => number.fmt(formatter),
            Self::Double(number) => number.fmt(formatter),
            Self::String(text) => text.fmt(formatter),
        }
    }
}

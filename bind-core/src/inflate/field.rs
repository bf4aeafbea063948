//! A property and the value that a layout gives it.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt::Display;

use gtk::{glib, prelude::*};

use super::expression::Expression;
use super::files::{in_resources, is_loaded_from_text};
use super::literal::Typed;
use super::program::{Mistake, Slot};
use super::raw;
use super::reader::{Read, Reader, Word, record};
use super::run::Run;
use super::text::Text;
use super::types::{self, EMPTY_BUILDER, remember};

record! {
    struct Field {
        /// Whether a later step sets it, unless it is construct-only.
        pub is_late: bool,
        pub line: usize,
        pub name: Word,
        source: Source,
    }
    cache {
        property: OnceCell<glib::ParamSpec>,
        /// The value, if every instance can have the same one.
        shared: OnceCell<glib::Value>,
    }
}

enum Source {
    Typed(Typed),
    /// Text, and the object that has it as its id. The property's type says which is meant.
    Text(Text, Option<Slot>),
    /// An object written inside the property.
    Object(Slot),
    Expression(Box<Expression>),
}

impl Read for Source {
    fn read(reader: &mut Reader) -> Self {
        match reader.keyword() {
            "text" => Self::Text(reader.read(), reader.read()),
            "object" => Self::Object(reader.read()),
            "expression" => Self::Expression(reader.read()),
            kind => Self::Typed(Typed::read(kind, reader)),
        }
    }
}

pub(super) enum Supply {
    Now(Cow<'static, glib::Value>),
    /// An object that does not exist yet.
    Later(Slot),
}

impl Field {
    pub fn property(&self, owner: glib::Type) -> Result<&glib::ParamSpec, Mistake> {
        remember(&self.property, || {
            types::writable_property(owner, self.name)
        })
    }

    /// The property and its value, once that is known to be the same for every instance.
    pub fn constant(&self) -> Option<(&glib::ParamSpec, &glib::Value)> {
        self.property.get().zip(self.shared.get())
    }

    pub fn is_blank(&self) -> bool {
        matches!(&self.source, Source::Text(text, _) if text.source.is_empty())
    }

    pub fn supply(&'static self, property: &glib::ParamSpec, run: &Run) -> Result<Supply, Mistake> {
        if let Some(value) = self.shared.get() {
            return Ok(Supply::Now(Cow::Borrowed(value)));
        }
        let type_ = property.value_type();
        let value = match &self.source {
            Source::Typed(typed) => {
                let value = typed.to_value(type_)?;
                return Ok(self.share(self.in_range(property, value, typed)?));
            }
            Source::Expression(expression) => expression.build(run)?.to_value(),
            Source::Text(text, _) if !type_.is_a(glib::Type::OBJECT) => {
                let value = self.parse(property, &text.get(run.program))?;
                // A boxed value could be changed through one instance, and so for all of them.
                if !text.translatable && !type_.is_a(glib::Type::BOXED) {
                    return Ok(self.share(value));
                }
                value
            }
            Source::Text(text, named)
                if is_loaded_from_text(type_) && named.is_none_or(|slot| !run.has(slot)) =>
            {
                let text = text.get(run.program);
                self.parse(property, &in_resources(&text, type_, run.program))?
            }
            Source::Text(text, None) => {
                return Err(format!("no object has the id `{}`", text.source.trim()));
            }
            Source::Text(_, Some(slot)) | Source::Object(slot) => match run.object(*slot) {
                Ok(object) => object_value(property, object)?,
                Err(_) => return Ok(Supply::Later(*slot)),
            },
        };
        Ok(Supply::Now(Cow::Owned(value)))
    }

    /// The value, at a time when all objects exist.
    pub fn value(
        &'static self,
        property: &glib::ParamSpec,
        run: &Run,
    ) -> Result<Cow<'static, glib::Value>, Mistake> {
        match self.supply(property, run)? {
            Supply::Now(value) => Ok(value),
            Supply::Later(slot) => Err(run.missing(slot)),
        }
    }

    fn share(&'static self, value: glib::Value) -> Supply {
        Supply::Now(Cow::Borrowed(self.shared.get_or_init(|| value)))
    }

    fn parse(&self, property: &glib::ParamSpec, text: &glib::GStr) -> Result<glib::Value, Mistake> {
        if property.value_type() == glib::Type::STRING {
            return Ok(text.to_value());
        }
        let name = self.name;
        let value = EMPTY_BUILDER
            .with(|builder| builder.value_from_string(property, text))
            .map_err(|error| format!("`{text}` is no value for the property `{name}`: {error}"))?;
        self.in_range(property, value, &text)
    }

    fn in_range(
        &self,
        property: &glib::ParamSpec,
        value: glib::Value,
        shown: &dyn Display,
    ) -> Result<glib::Value, Mistake> {
        if raw::accepts(property, &value) {
            return Ok(value);
        }
        let name = self.name;
        Err(format!(
            "`{shown}` is out of range for the property `{name}`"
        ))
    }
}

pub(super) fn object_value(
    property: &glib::ParamSpec,
    object: &glib::Object,
) -> Result<glib::Value, Mistake> {
    let (wanted, given) = (property.value_type(), object.type_());
    if given.is_a(wanted) {
        return Ok(object.to_value());
    }
    let name = property.name();
    Err(format!(
        "the property `{name}` takes a {wanted}, not a {given}"
    ))
}

//! The types that a value can have.

use super::{Class, Enumeration};
use std::sync::LazyLock;

/// The type of a property, a constant or a parameter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ValueType {
    /// `gboolean`
    Bool,
    /// `gchar`
    Char,
    /// `guchar`
    UChar,
    /// `gint`
    Int,
    /// `guint`
    UInt,
    /// `glong`
    Long,
    /// `gulong`
    ULong,
    /// `gint64`
    Int64,
    /// `guint64`
    UInt64,
    /// `gfloat`
    Float,
    /// `gdouble`
    Double,
    /// A `guint` that stands for a character.
    Unichar,
    /// `gchararray`
    String,
    /// `GStrv`
    Strings,
    /// `GVariant`, and its variant type if that is fixed.
    Variant(Option<&'static str>),
    /// `GType`
    GType,
    /// `GtkExpression`
    Expression,
    /// An enumeration.
    Enum(&'static Enumeration),
    /// A set of flags.
    Flags(&'static Enumeration),
    /// An object of a class or interface.
    Object(&'static Class),
    /// A boxed type such as `GdkRGBA`, or anything else, by its GType name.
    Other(&'static str),
}

const FUNDAMENTAL: [(&str, ValueType); 18] = [
    ("gchararray", ValueType::String),
    ("gboolean", ValueType::Bool),
    ("gint", ValueType::Int),
    ("guint", ValueType::UInt),
    ("gdouble", ValueType::Double),
    ("gfloat", ValueType::Float),
    ("gchar", ValueType::Char),
    ("guchar", ValueType::UChar),
    ("glong", ValueType::Long),
    ("gulong", ValueType::ULong),
    ("gint64", ValueType::Int64),
    ("guint64", ValueType::UInt64),
    ("gpointer", ValueType::Other("gpointer")),
    ("GParam", ValueType::Other("GParam")),
    ("GStrv", ValueType::Strings),
    ("GVariant", ValueType::Variant(None)),
    ("GType", ValueType::GType),
    ("GtkExpression", ValueType::Expression),
];

impl ValueType {
    /// The type with a GType name, if the catalogue has it.
    pub fn named(name: &str) -> Option<Self> {
        static BOXED: LazyLock<Vec<&str>> =
            LazyLock::new(|| include_str!("data/boxed.txt").lines().collect());
        (FUNDAMENTAL.iter().find(|it| it.0 == name).map(|it| it.1))
            .or_else(|| super::class(name).map(Self::Object))
            .or_else(|| super::enumeration(name).map(Self::of_enumeration))
            .or_else(|| Some(Self::Other(BOXED[BOXED.binary_search(&name).ok()?])))
    }

    pub(super) fn of_enumeration(it: &'static Enumeration) -> Self {
        if it.is_flags() {
            Self::Flags(it)
        } else {
            Self::Enum(it)
        }
    }

    /// The names of the types that are not classes, enumerations or boxed.
    pub(crate) fn fundamental_names() -> impl Iterator<Item = &'static str> {
        FUNDAMENTAL.iter().map(|it| it.0)
    }

    /// Its GType name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unichar => "guint",
            Self::Variant(_) => "GVariant",
            Self::Enum(enumeration) | Self::Flags(enumeration) => enumeration.name(),
            Self::Object(class) => class.name(),
            Self::Other(name) => name,
            _ => FUNDAMENTAL
                .iter()
                .find(|it| it.1 == self)
                .map_or("", |it| it.0),
        }
    }
}

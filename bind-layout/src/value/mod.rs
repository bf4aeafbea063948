//! Turns text into typed values, exactly as GtkBuilder does.

pub(crate) mod accessible;
mod boxed;
pub(crate) mod colour;
pub(crate) mod condition;
mod enumeration;
pub(crate) mod number;
pub(crate) mod pango;
pub(crate) mod release_notes;
mod shortcut;
mod span;
pub(crate) mod text_attribute;
pub mod variant;

pub use number::{parse_bool, parse_float, parse_int, parse_uint};
pub use shortcut::{ShortcutAction, check_accelerator, check_action_name, check_trigger};
pub(crate) use shortcut::{check_action_use, check_shown_accelerators};

use crate::catalogue::ValueType;
use crate::{Fault, Warning};

/// What GtkBuilder makes of a text.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    /// For [`ValueType::Bool`].
    Bool(bool),
    /// For the signed types. It is cut to the width of its type, as GTK cuts it.
    Int(i64),
    /// For the unsigned types and [`ValueType::Unichar`]. It is cut likewise.
    UInt(u64),
    /// For [`ValueType::Double`] and [`ValueType::Float`], not yet rounded to the latter.
    Double(f64),
    /// For [`ValueType::Enum`].
    Enum(i32),
    /// For [`ValueType::Flags`].
    Flags(u32),
    /// For [`ValueType::String`].
    String(String),
    /// For [`ValueType::Strings`].
    Strings(Vec<String>),
    /// For [`ValueType::Variant`]: the variant type of the text.
    Variant(String),
    /// For [`ValueType::GType`]: the name of the type.
    GType(String),
    /// The id of an object.
    Reference(String),
    /// The id of an object that is already built, or else a path or URI: for paintables, textures,
    /// pixbufs and files.
    ReferenceOrFile(String),
    /// A text that only GTK can turn into its value, such as a colour, transform or shortcut.
    Runtime,
}

/// A value, and any mistake in its text that GTK overlooks.
#[derive(Debug, Clone, PartialEq)]
pub struct Parsed<T = Value> {
    /// The value.
    pub value: T,
    /// A warning, as for the `px` of `6px`.
    pub slip: Option<Fault>,
}

impl<T> Parsed<T> {
    fn exact(value: T) -> Self {
        Self { value, slip: None }
    }

    /// For a number that took all of `text` but `rest`.
    fn leaving(value: T, text: &str, rest: &str) -> Self {
        let slip = (!rest.trim_ascii().is_empty()).then(|| {
            let (number, rest) = (text[..text.len() - rest.len()].trim(), rest.trim());
            let message = format!(
                "GTK reads `{}` as `{number}`, and ignores `{rest}`",
                text.trim()
            );
            Fault::warning(Warning::TrailingText, message).help(match rest.strip_prefix(',') {
                Some(fraction) => format!("write `{number}.{fraction}` for a fraction"),
                None => format!("write `{number}`"),
            })
        });
        Self { value, slip }
    }

    fn map<U>(self, convert: impl FnOnce(T) -> U) -> Parsed<U> {
        Parsed {
            value: convert(self.value),
            slip: self.slip,
        }
    }
}

/// Parses the text of a property of a type. It checks neither ranges nor references.
///
/// # Errors
/// If GtkBuilder refuses the text.
pub fn parse(value_type: ValueType, text: &str) -> Result<Parsed, Fault> {
    use ValueType as Type;
    let first_byte = || text.bytes().next().unwrap_or(0);
    let value = match value_type {
        Type::Int => return Ok(parse_int(text)?.map(|it| Value::Int((it as i32).into()))),
        Type::UInt => return Ok(parse_uint(text)?.map(|it| Value::UInt((it as u32).into()))),
        Type::Long | Type::Int64 => return Ok(parse_int(text)?.map(Value::Int)),
        Type::ULong | Type::UInt64 => return Ok(parse_uint(text)?.map(Value::UInt)),
        Type::Float | Type::Double => return Ok(parse_float(text)?.map(Value::Double)),
        Type::Enum(it) => return Ok(enumeration::parse_enum(it, text)?.map(Value::Enum)),
        Type::Flags(it) => return Ok(enumeration::parse_flags(it, text)?.map(Value::Flags)),
        Type::Bool => Value::Bool(parse_bool(text)?),
        Type::Char => Value::Int((first_byte() as i8).into()),
        Type::UChar => Value::UInt(first_byte().into()),
        Type::Unichar => Value::UInt(text.chars().next().map_or(0, u64::from)),
        Type::String => Value::String(text.to_owned()),
        Type::Strings if text.is_empty() => Value::Strings(Vec::new()),
        Type::Strings => Value::Strings(text.split('\n').map(str::to_owned).collect()),
        Type::Variant(fixed) => Value::Variant(variant::type_of(text, fixed)?),
        Type::GType => Value::GType(text.to_owned()),
        Type::Object(class) => parse_object(class.name(), text)?,
        Type::Expression => {
            let fault = Fault::error("value", "an expression cannot be written as text");
            return Err(fault.help("write a `<lookup>`, `<closure>` or `<constant>`"));
        }
        Type::Other(name) => boxed::check(name, text).map(|()| Value::Runtime)?,
    };
    Ok(Parsed::exact(value))
}

fn parse_object(class: &str, text: &str) -> Result<Value, Fault> {
    match class {
        "GdkPaintable" | "GdkTexture" | "GdkPixbuf" | "GFile" => {
            Ok(Value::ReferenceOrFile(text.to_owned()))
        }
        "GtkShortcutTrigger" => check_trigger(text).map(|()| Value::Runtime),
        "GtkShortcutAction" => ShortcutAction::parse(text).map(|_| Value::Runtime),
        _ => Ok(Value::Reference(text.trim_ascii().to_owned())),
    }
}

/// The fault of a text that is not `what`, such as "a whole number".
fn not_a(what: &str, text: &str) -> Fault {
    match text.trim() {
        "" => Fault::error("value", format!("expected {what}, found nothing")),
        _ => Fault::error("value", format!("`{text}` is not {what}")),
    }
}

/// The fix for a text that would be right without the white space around it.
fn unpadded(text: &str, is_valid: impl FnOnce(&str) -> bool) -> Option<String> {
    (text.trim() != text && is_valid(text.trim()))
        .then(|| "remove the white space around it".to_owned())
}

/// Checks Pango markup, as leniently as any label reads it.
///
/// # Errors
/// With the first mistake.
pub fn check_markup(text: &str) -> Result<(), Fault> {
    let (has_links, has_loose_names) = (true, true);
    pango::check_markup(
        text,
        pango::Dialect {
            has_links,
            has_loose_names,
        },
    )
}

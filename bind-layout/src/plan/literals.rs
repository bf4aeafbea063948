//! Values, typed where the build is sure of what GTK would make of their text.

use super::words::{Words, text, words};
use crate::catalogue::ValueType;
use crate::model::Translation;
use crate::value::{self, Value};

/// The value of `written`, unless only the run time can tell it: a translation, an id, a boxed
/// value or a mistake. Members of enumerations and flags are their numbers.
pub(super) fn typed(
    type_: ValueType,
    written: &str,
    translation: Option<&Translation>,
) -> Option<Words> {
    // Parsing these would be work for nothing.
    let is_for_gtk = matches!(
        type_,
        ValueType::Object(_) | ValueType::Other(_) | ValueType::Variant(_)
    );
    if is_for_gtk || translation.is_some() {
        return None;
    }
    Some(match value::parse(type_, written).ok()?.value {
        Value::Bool(flag) => words!["bool", flag],
        Value::Int(number) => words!["int", number],
        Value::Enum(number) => words!["int", i64::from(number)],
        Value::UInt(number) => words!["uint", number],
        Value::Flags(bits) => words!["uint", u64::from(bits)],
        Value::Double(number) => words!["double", number.to_bits()],
        Value::String(_) => words!["string", written],
        _ => return None,
    })
}

/// A value of the type of that name: typed, or else as text.
pub(super) fn literal(type_name: &str, written: &str, translation: Option<&Translation>) -> Words {
    ValueType::named(type_name)
        .and_then(|type_| typed(type_, written, translation))
        .unwrap_or_else(|| words!["text", text(written, translation)])
}

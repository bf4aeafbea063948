//! Values, typed where the build is sure of what GTK would make of their text.

use bind_table::{Literal, Text, Word};

use crate::catalogue::ValueType;
use crate::markup::Element;
use crate::model::Translation;
use crate::value::{self, Value};

/// The value of `written`. It stays text where only the run time can tell it: for an unknown type,
/// a translation, an id, a boxed value or a mistake.
pub(super) fn literal(
    type_: Option<ValueType>,
    written: &str,
    translation: Option<&Translation>,
) -> Literal {
    // Parsing these would be work for nothing.
    let is_for_gtk = |it: &ValueType| {
        matches!(
            it,
            ValueType::Object(_) | ValueType::Other(_) | ValueType::Variant(_)
        )
    };
    let type_ = type_.filter(|it| !is_for_gtk(it) && translation.is_none());
    match type_.and_then(|it| Some(value::parse(it, written).ok()?.value)) {
        Some(Value::Bool(flag)) => Literal::Bool(flag),
        Some(Value::Int(number)) => Literal::Int(number),
        Some(Value::Enum(number)) => Literal::Int(number.into()),
        Some(Value::UInt(number)) => Literal::UInt(number),
        Some(Value::Flags(bits)) => Literal::UInt(bits.into()),
        Some(Value::Double(number)) => Literal::Double(number),
        Some(Value::String(_)) => Literal::String(word(written)),
        _ => Literal::Text(text(written, translation)),
    }
}

/// A whole number of the type of that name, or the number of a member of it.
pub(super) fn number<T: TryFrom<i64> + TryFrom<u64>>(type_name: &str, written: &str) -> Option<T> {
    match literal(ValueType::named(type_name), written, None) {
        Literal::Int(number) => number.try_into().ok(),
        Literal::UInt(number) => number.try_into().ok(),
        _ => None,
    }
}

/// GTK does not translate an empty text, which is the key of a catalogue's header.
pub(super) fn text(source: &str, translation: Option<&Translation>) -> Text {
    let translation = translation.filter(|_| !source.is_empty());
    Text {
        source: word(source),
        translatable: translation.is_some(),
        context: translation.and_then(|it| it.context.as_ref()).map(word),
    }
}

/// The text of an element in a custom tag or a menu.
pub(super) fn text_of(element: &Element) -> Text {
    text(&element.text, translation(element).as_ref())
}

pub(super) fn translation(element: &Element) -> Option<Translation> {
    let context = element.attribute("context").map(ToString::to_string);
    flag(element, "translatable")?.then_some(Translation { context })
}

pub(super) fn flag(element: &Element, attribute: &str) -> Option<bool> {
    value::parse_bool(element.attribute(attribute)?).ok()
}

pub(super) fn word(text: impl ToString) -> Word {
    text.to_string().into()
}

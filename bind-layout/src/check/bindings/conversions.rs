//! Which values GObject can turn into which, as a binding needs.

use crate::catalogue::ValueType;
use crate::check::checker::Known;

/// Whether a value of one type converts to another. True if that is not known.
pub(crate) fn converts(from: ValueType, to: ValueType) -> bool {
    use ValueType::{Bool, Double, Enum, Flags, Float, Object, Other, String};
    match (from, to) {
        (Other(name), _) | (_, Other(name)) if ValueType::named(name).is_none() => true,
        (Other("GValue"), _) => true,
        (Object(class), Object(wanted)) => Known::new(class, false).may_be(wanted),
        (Bool | Float | Double | Enum(_) | Flags(_), _) if to == String || is_integer(to) => true,
        (Bool | Enum(_), Enum(_) | Flags(_))
        | (Flags(_), Flags(_))
        | (Float | Double, Float | Double) => true,
        (_, Bool | Float | Double | Enum(_) | Flags(_) | String) if is_integer(from) => true,
        _ => from.name() == to.name() || (is_integer(from) && is_integer(to)),
    }
}

fn is_integer(value_type: ValueType) -> bool {
    use ValueType::{Char, Int, Int64, Long, UChar, UInt, UInt64, ULong, Unichar};
    matches!(
        value_type,
        Char | UChar | Int | UInt | Long | ULong | Int64 | UInt64 | Unichar
    )
}

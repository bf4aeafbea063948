//! Compares values, and holds them against a property's limits.

use std::ops::RangeInclusive;

use gtk::{
    gdk,
    glib::{self, ParamSpec, Type, Value, value::FromValue},
};

/// `None` for a property that is not a number.
pub(crate) fn range(property: &ParamSpec) -> Option<RangeInclusive<f64>> {
    macro_rules! first_of {
        ($($kind:ident)*) => {
            None$(.or_else(|| {
                let it = property.downcast_ref::<glib::$kind>()?;
                Some(it.minimum() as f64..=it.maximum() as f64)
            }))*
        };
    }
    first_of!(
        ParamSpecInt ParamSpecUInt ParamSpecDouble ParamSpecFloat
        ParamSpecInt64 ParamSpecUInt64 ParamSpecChar ParamSpecUChar
    )
}

/// Whether a value of the property's type is within its range, or one of its choices.
pub(crate) fn accepts(property: &ParamSpec, value: &Value) -> bool {
    let is_valid = if let Some((range, number)) = range(property).zip(converted(value)) {
        range.contains(&number)
    } else if let Some((_, flags)) = glib::FlagsValue::from_value(value) {
        let known = flags.iter().fold(0, |all, it| all | it.value());
        converted(value).is_none_or(|bits: u32| bits & !known == 0)
    } else {
        !value.is_type(Type::ENUM) || glib::EnumValue::from_value(value).is_some()
    };
    is_valid || property.flags().contains(glib::ParamFlags::LAX_VALIDATION)
}

pub(crate) fn converted<T: glib::value::ValueType>(value: &Value) -> Option<T> {
    value.transform::<T>().ok()?.get_owned().ok()
}

/// `None` for values that are not plain data, such as objects.
pub(crate) fn plainly_equal(a: &Value, b: &Value) -> Option<bool> {
    if [Type::F32, Type::F64].contains(&a.type_()) {
        let (a, b): (f64, f64) = converted(a).zip(converted(b))?;
        return Some(a == b || (a.is_nan() && b.is_nan()));
    }
    // Flags and the members of an enumeration are whole numbers too.
    let whole = || Some(converted::<i64>(a)? == converted::<i64>(b)?);
    equal_as::<Option<&str>>(a, b)
        .or_else(whole)
        .or_else(|| equal_as::<Option<glib::Variant>>(a, b))
        .or_else(|| equal_as::<Option<gdk::RGBA>>(a, b))
        .or_else(|| equal_as::<Vec<String>>(a, b))
}

/// Whether two values are the same object or equal data. `None` if they cannot be compared.
pub(crate) fn are_same(a: &Value, b: &Value) -> Option<bool> {
    equal_as::<Option<glib::Object>>(a, b).or_else(|| plainly_equal(a, b))
}

fn equal_as<'a, T: FromValue<'a> + PartialEq>(a: &'a Value, b: &'a Value) -> Option<bool> {
    Some(a.get::<T>().ok()? == b.get::<T>().ok()?)
}

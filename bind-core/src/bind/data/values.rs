//! A datum as the value of a property, and back.

use std::ops::RangeInclusive;

use gtk::{
    glib::{self, ParamSpec, Type, Value},
    prelude::*,
};

use super::Datum;
use crate::base::values::{converted, range};

/// Why a property cannot take a datum.
pub(super) enum Misfit {
    /// It is a number outside the property's range.
    Range,
    /// Only the class of an object that the build could not see gets here.
    Type,
}

/// What a property takes.
pub(super) struct Limits {
    type_: Type,
    range: Option<RangeInclusive<f64>>,
    /// A number outside the range gives the nearest one inside.
    pub clamps: bool,
}

impl Limits {
    pub(super) fn of(spec: &ParamSpec) -> Self {
        Self {
            type_: spec.value_type(),
            range: range(spec),
            clamps: false,
        }
    }
}

pub(super) fn to_value(datum: &Datum, spec: &ParamSpec, limits: &Limits) -> Result<Value, Misfit> {
    let type_ = limits.type_;
    let value = match datum {
        Datum::Nothing => Some(spec.default_value().clone()),
        Datum::Other(value) => of_type(value, type_),
        Datum::Bool(flag) => (type_ == Type::BOOL).then(|| flag.to_value()),
        _ if type_ == Type::STRING => datum.text().map(|text| text.to_value()),
        _ => return number(datum, limits),
    };
    value.ok_or(Misfit::Type)
}

fn of_type(value: &Value, type_: Type) -> Option<Value> {
    let fits = match value.get::<Option<glib::Object>>() {
        _ if value.is_type(type_) => return Some(value.clone()),
        Ok(object) => object.is_none_or(|it| it.type_().is_a(type_)),
        Err(_) => false,
    };
    value.transform_with_type(type_).ok().filter(|_| fits)
}

fn number(datum: &Datum, limits: &Limits) -> Result<Value, Misfit> {
    let (range, real) = limits
        .range
        .as_ref()
        .zip(datum.real())
        .ok_or(Misfit::Type)?;
    let (type_, clamp) = (limits.type_, limits.clamps);
    let is_real = [Type::F32, Type::F64].contains(&type_);
    let number = if is_real { real } else { real.round() };
    let nearest = number.clamp(*range.start(), *range.end());
    let value = match datum.whole().filter(|_| !is_real) {
        _ if number.is_nan() || !(clamp || range.contains(&number)) => return Err(Misfit::Range),
        // These need no transformation by GLib, which is slow.
        _ if type_ == Type::I32 => return Ok((nearest as i32).to_value()),
        _ if type_ == Type::U32 => return Ok((nearest as u32).to_value()),
        _ if type_ == Type::F32 => return Ok((nearest as f32).to_value()),
        _ if type_ == Type::F64 => return Ok(nearest.to_value()),
        None => nearest.to_value(),
        Some(whole) => match whole.clamp(*range.start() as i128, *range.end() as i128) {
            negative @ ..0 => i64::try_from(negative).unwrap_or(i64::MIN).to_value(),
            // The end of a range of 64 bits has been rounded up.
            whole if type_ == Type::I64 => i64::try_from(whole).unwrap_or(i64::MAX).to_value(),
            whole => u64::try_from(whole).unwrap_or(u64::MAX).to_value(),
        },
    };
    value.transform_with_type(type_).or(Err(Misfit::Type))
}

pub(super) fn to_datum(value: Value) -> Datum {
    let plain = match value.type_() {
        Type::BOOL => converted(&value).map(Datum::Bool),
        Type::STRING => Some(value.get().map_or(Datum::Nothing, Datum::Text)),
        Type::F32 | Type::F64 => converted(&value).map(Datum::Real),
        Type::U64 => converted::<u64>(&value).map(|it| Datum::Whole(it.into())),
        Type::I8 | Type::U8 | Type::I32 | Type::U32 | Type::I64 => {
            converted::<i64>(&value).map(|it| Datum::Whole(it.into()))
        }
        _ => None,
    };
    plain.unwrap_or(Datum::Other(value))
}

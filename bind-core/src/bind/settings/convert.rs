//! Turns a key's value into a property's and back. What does not fit is `None`.

use gtk::{
    gio,
    glib::{self, EnumClass, FlagsClass, ParamSpec, Value, Variant},
    prelude::*,
};

use crate::base::values::{converted, range};

/// How a key's values stand for a property's.
pub(super) enum Mapping {
    Same,
    Inverted,
    /// The names of an enum key or of a key's choices, whose positions the property has.
    Positions(Vec<String>),
}

impl Mapping {
    pub(super) fn of(key: &gio::SettingsSchemaKey, property: &ParamSpec, inverted: bool) -> Self {
        let (kind, values) = key.range().get::<(String, Variant)>().unzip();
        let is_position =
            kind.as_deref() == Some("enum") && property.value_type() == glib::Type::U32;
        match values.and_then(|it| it.get()).filter(|_| is_position) {
            Some(names) => Self::Positions(names),
            None if inverted => Self::Inverted,
            None => Self::Same,
        }
    }

    pub(super) fn to_property(&self, stored: &Variant, property: &ParamSpec) -> Option<Value> {
        let mapped = match self {
            Self::Same => stored.clone(),
            Self::Inverted => (!stored.get::<bool>()?).to_variant(),
            Self::Positions(names) => {
                let position = names.iter().position(|it| Some(&**it) == stored.str())?;
                u32::try_from(position).ok()?.to_variant()
            }
        };
        to_property(&mapped, property)
    }

    pub(super) fn to_key(&self, value: &Value, example: &Variant) -> Option<Variant> {
        match self {
            Self::Same => to_key(value, example),
            Self::Inverted => Some((!value.get::<bool>().ok()?).to_variant()),
            Self::Positions(names) => {
                Some(names.get(value.get::<u32>().ok()? as usize)?.to_variant())
            }
        }
    }
}

/// The value of `property` for a `stored` one.
fn to_property(stored: &Variant, property: &ParamSpec) -> Option<Value> {
    let type_ = property.value_type();
    if let Some(class) = EnumClass::with_type(type_) {
        return class.to_value_by_nick(stored.str()?);
    }
    if let Some(class) = FlagsClass::with_type(type_) {
        let nicks = stored.get::<Vec<String>>()?;
        let add = |flags, nick: &String| class.set_by_nick(flags, nick).ok();
        return nicks.iter().try_fold(Value::from_type(type_), add);
    }
    if let Ok(bytes) = stored.fixed_array::<u8>() {
        str::from_utf8(bytes).ok()?;
    }
    let value = gio::dbus_gvariant_to_gvalue(stored);
    match range(property) {
        Some(range) if range.contains(&number(&value)?) => value.transform_with_type(type_).ok(),
        Some(_) => None,
        // A `u32` without a range is a character, and not every number is one.
        None => (value.type_() == type_ && type_ != glib::Type::U32).then_some(value),
    }
}

/// What to store for a property's `value`, in a key that has the type of `example`.
pub(in crate::bind) fn to_key(value: &Value, example: &Variant) -> Option<Variant> {
    if let Some((_, chosen)) = glib::EnumValue::from_value(value) {
        return Some(chosen.nick().to_variant());
    }
    if let Some(class) = FlagsClass::with_type(value.type_()) {
        let mut left = value.transform::<u32>().ok()?.get::<u32>().ok()?;
        let mut nicks = Vec::new();
        // A class may also name a combination of its flags, which then finds none left.
        for flag in class.values() {
            if flag.value() != 0 && left & flag.value() == flag.value() {
                left -= flag.value();
                nicks.push(flag.nick());
            }
        }
        return Some(nicks.to_variant());
    }
    let type_ = example.type_();
    let is_valid = match (value.get::<Option<&str>>(), type_.as_str()) {
        (Ok(None), _) => false,
        (Ok(Some(text)), "o") => Variant::is_object_path(text),
        (Ok(Some(text)), "g") => Variant::is_signature(text),
        _ => true,
    };
    let held = gio::dbus_gvariant_to_gvalue(example).type_();
    let converted = value.transform_with_type(held).ok().filter(|_| is_valid)?;
    let stored = gio::dbus_gvalue_to_gvariant(&converted, type_);
    // A number that is too large for the key has wrapped around by now.
    let whole = |value: &Value| number(value).map(f64::trunc);
    (whole(&gio::dbus_gvariant_to_gvalue(&stored)) == whole(value)).then_some(stored)
}

fn number(value: &Value) -> Option<f64> {
    converted(value)
}

//! Values of enumerations and flags: numbers, nicks or C names.

use super::{Parsed, not_a, parse_uint, unpadded};
use crate::catalogue::Enumeration;
use crate::{Fault, suggest};

pub(super) fn parse_enum(enumeration: &Enumeration, text: &str) -> Result<Parsed<i32>, Fault> {
    match parse_uint(text) {
        Ok(number) => match enumeration.value(text) {
            Some(meant) => {
                let message = format!("GTK takes `{text}` for the number {}", number.value);
                Err(Fault::error("value", message).help(format!("write `{}`", meant.name)))
            }
            None => Ok(number.map(|number| number as i32)),
        },
        Err(_) => Ok(Parsed::exact(named(enumeration, text)? as i32)),
    }
}

pub(super) fn parse_flags(flags: &Enumeration, text: &str) -> Result<Parsed<u32>, Fault> {
    if let Ok(number) = parse_uint(text) {
        return Ok(number.map(|number| number as u32));
    }
    let mut names = text
        .split('|')
        .map(str::trim)
        .filter(|name| !name.is_empty());
    names
        .try_fold(0, |bits, name| Ok(bits | named(flags, name)? as u32))
        .map(Parsed::exact)
}

fn named(enumeration: &Enumeration, name: &str) -> Result<i64, Fault> {
    enumeration
        .loose_value(name)
        .map(|value| value.number)
        .ok_or_else(|| {
            let values = enumeration.values().iter();
            let is_list = enumeration.is_flags() && name.contains([',', ' ']);
            not_a(&format!("a value of {}", enumeration.name()), name)
                .maybe_help(unpadded(name, |name| enumeration.value(name).is_some()))
                .maybe_help(is_list.then(|| "join flags with `|`".to_owned()))
                .maybe_help(suggest::nearest(
                    name,
                    values.clone().map(|value| value.name),
                ))
                .maybe_help(suggest::choices(name, values.map(|value| value.nick)))
        })
}

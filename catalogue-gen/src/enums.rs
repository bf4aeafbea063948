//! Writes `enums.txt`: a block for each enumeration and each set of flags.

use crate::{classes, gir::Gir, row};
use gtk::glib;
use std::collections::BTreeMap;

/// The public ones, and the private ones that the properties of `classes` take.
pub fn write(classes: &[glib::Type], gir: &Gir) -> String {
    let specs = classes.iter().flat_map(|&class| classes::properties(class));
    let types = (gir.0.values().map(|public| public.gtype)).chain(specs.map(|it| it.value_type()));
    let sorted: BTreeMap<_, _> = types.map(|gtype| (gtype.name(), gtype)).collect();
    let mut text = String::new();
    for (name, gtype) in sorted {
        let value = |nick: &str, c_name: &str, number: i64| {
            let since = gir.member(gtype, "member", c_name).history.since;
            row(&[nick, c_name, &number.to_string(), &since])
        };
        let header = |kind| row(&[&format!("@{name}"), kind, gir.library(gtype)]);
        if let Some(class) = glib::EnumClass::with_type(gtype) {
            text += &header("enum");
            let values = class.values().iter();
            text.extend(values.map(|it| value(it.nick(), it.name(), it.value().into())));
        } else if let Some(class) = glib::FlagsClass::with_type(gtype) {
            text += &header("flags");
            let values = class.values().iter();
            text.extend(values.map(|it| value(it.nick(), it.name(), it.value().into())));
        }
    }
    text
}

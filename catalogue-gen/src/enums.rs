//! Writes `enums.txt`: a block for each enumeration and each set of flags.

use crate::{gir::Gir, row};
use gtk::glib;

pub fn write(gir: &Gir) -> String {
    let mut text = String::new();
    for (name, public) in &gir.0 {
        let value = |nick: &str, c_name: &str, number: i64| {
            let since = gir.member(public.gtype, "member", c_name).history.since;
            row(&[nick, c_name, &number.to_string(), &since])
        };
        let header = |kind| row(&[&format!("@{name}"), kind, public.library]);
        if let Some(class) = glib::EnumClass::with_type(public.gtype) {
            text += &header("enum");
            let values = class.values().iter();
            text.extend(values.map(|it| value(it.nick(), it.name(), it.value().into())));
        } else if let Some(class) = glib::FlagsClass::with_type(public.gtype) {
            text += &header("flags");
            let values = class.values().iter();
            text.extend(values.map(|it| value(it.nick(), it.name(), it.value().into())));
        }
    }
    text
}

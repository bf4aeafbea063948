//! Writes the plain lists of the catalogue, one name a line.

use crate::gir::Gir;
use gtk::{gdk, glib};
use std::collections::BTreeSet;

/// The types that are neither classes nor enumerations: boxed types, events, expressions.
pub fn boxed(gir: &Gir) -> String {
    use glib::Type;
    let described = [Type::OBJECT, Type::INTERFACE, Type::ENUM, Type::FLAGS];
    let others = gir
        .0
        .iter()
        .filter(|(_, it)| !described.iter().any(|&base| it.gtype.is_a(base)));
    lines(others.map(|(name, _)| name.as_str()))
}

/// The names of keys that GDK knows, given the text of `gdkkeysyms.h`.
pub fn keys(header: &str) -> String {
    let defined = header
        .lines()
        .filter_map(|line| line.strip_prefix("#define GDK_KEY_"));
    let names = defined.filter_map(|rest| rest.split_whitespace().next());
    lines(names.filter(|name| gdk::Key::from_name(*name).is_some()))
}

fn lines<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let sorted: BTreeSet<_> = names.collect();
    sorted.into_iter().flat_map(|name| [name, "\n"]).collect()
}

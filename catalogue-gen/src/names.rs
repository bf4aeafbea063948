//! Writes the plain lists of the catalogue, one name a line.

use crate::gir::Gir;
use gtk::{gdk, glib, pango};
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

/// The names of colours, in lower case. Pango cannot list them, so each string in its library is
/// tried.
pub fn colours(library: &[u8]) -> String {
    let strings = library
        .split(|&byte| byte == 0)
        .filter_map(|it| str::from_utf8(it).ok());
    let words = strings.filter(|it| it.chars().all(|letter| letter.is_ascii_alphanumeric()));
    let names: Vec<_> = words
        .filter(|it| pango::Color::parse(it).is_ok())
        .map(str::to_lowercase)
        .collect();
    lines(names.iter().map(String::as_str))
}

pub fn lines<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let sorted: BTreeSet<_> = names.collect();
    sorted.into_iter().flat_map(|name| [name, "\n"]).collect()
}

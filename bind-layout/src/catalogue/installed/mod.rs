//! Classes of other libraries, such as GtkSourceView, read from their GIR files where installed.
//!
//! A file is read once in a process, and only the types that a layout uses are parsed.

mod files;
mod translate;

use super::{Class, Enumeration, ValueType, record};
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

pub(super) fn class(name: &str) -> Option<&'static Class> {
    match value_type(name)? {
        ValueType::Object(class) => Some(class),
        _ => None,
    }
}

pub(super) fn value_type(name: &str) -> Option<ValueType> {
    static KNOWN: Mutex<BTreeMap<String, Option<ValueType>>> = Mutex::new(BTreeMap::new());
    let gir = files::defining(name)?;
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    *known.entry(name.to_owned()).or_insert_with(|| {
        let element = gir.definition(name)?;
        let block = record::blocks(translate::block(&element, gir)?.leak()).next()?;
        Some(match element.name.as_str() {
            "class" | "interface" => ValueType::Object(Box::leak(Box::new(Class::new(block)))),
            _ => ValueType::of_enumeration(Box::leak(Box::new(Enumeration::new(block)))),
        })
    })
}

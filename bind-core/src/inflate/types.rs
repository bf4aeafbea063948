//! Types and properties by name, and values from text, as GtkBuilder finds them.

use std::cell::OnceCell;

use gtk::{glib, prelude::*};

use super::program::Mistake;
use super::raw;
use super::reader::{Word, record};

thread_local! {
    /// Knows no object. It serves the functions of GTK that want a builder but keep nothing in it.
    pub(super) static EMPTY_BUILDER: gtk::Builder = {
        raw::register_plain_widget();
        gtk::Builder::new()
    };
}

/// The value in `cell`, which `find` supplies until it first succeeds.
pub(super) fn remember<T>(
    cell: &OnceCell<T>,
    find: impl FnOnce() -> Result<T, Mistake>,
) -> Result<&T, Mistake> {
    match cell.get() {
        Some(known) => Ok(known),
        None => find().map(|found| cell.get_or_init(|| found)),
    }
}

record! {
    struct TypeName {
        name: Word,
    }
    cache {
        found: OnceCell<glib::Type>,
    }
}

impl TypeName {
    pub fn get(&self) -> Result<glib::Type, Mistake> {
        remember(&self.found, || type_named(self.name)).copied()
    }
}

pub(super) fn type_named(name: &str) -> Result<glib::Type, Mistake> {
    let found = EMPTY_BUILDER.with(|builder| builder.type_from_name(name));
    if found.is_valid() {
        return Ok(found);
    }
    Err(format!(
        "no type `{name}` is registered; name its Rust type in `types(…)`, \
         or call its `ensure_type()` first"
    ))
}

pub(super) fn property(owner: glib::Type, name: &str) -> Result<glib::ParamSpec, Mistake> {
    raw::find_property(owner, name).ok_or_else(|| format!("{owner} has no property `{name}`"))
}

pub(super) fn writable_property(owner: glib::Type, name: &str) -> Result<glib::ParamSpec, Mistake> {
    let property = property(owner, name)?;
    if property.flags().contains(glib::ParamFlags::WRITABLE) {
        Ok(property)
    } else {
        Err(format!("the property `{name}` of {owner} is read-only"))
    }
}

pub(super) fn parse_value(type_: glib::Type, text: &str) -> Result<glib::Value, Mistake> {
    EMPTY_BUILDER
        .with(|builder| builder.value_from_string_type(type_, text))
        .map_err(|error| error.to_string())
}

/// `object` as the class that a tag needs.
pub(super) fn cast<T: IsA<glib::Object>>(object: &glib::Object) -> Result<&T, Mistake> {
    object
        .dynamic_cast_ref()
        .ok_or_else(|| format!("{} is not a {}", object.type_(), T::static_type()))
}

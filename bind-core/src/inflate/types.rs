//! Types and properties by name, as GtkBuilder finds them.

use gtk::{glib, prelude::*};

use super::mistake::{Mistake, lacking, too_old};
use super::raw;

/// A builder that knows no object, for the functions of GTK that want one but keep nothing in it.
pub(super) fn empty_builder() -> gtk::Builder {
    thread_local!(static BUILDER: gtk::Builder = gtk::Builder::new());
    raw::register_plain_widget();
    BUILDER.with(Clone::clone)
}

pub(crate) fn type_named(name: &str) -> Result<glib::Type, Mistake> {
    let found = glib::Type::from_name(name).unwrap_or_else(|| empty_builder().type_from_name(name));
    found.is_valid().then_some(found).ok_or_else(|| {
        let advice = "call its `ensure_type()` in the `class_init` of the subclass, or, for a view, \
                      name its Rust type in `#[layout(…, types(…))]`";
        let cause = too_old(name);
        format!("no type `{name}` is registered; {}", cause.as_deref().unwrap_or(advice))
    })
}

pub(super) fn property(owner: glib::Type, name: &str) -> Result<glib::ParamSpec, Mistake> {
    raw::find_property(owner, name)
        .ok_or_else(|| lacking(owner.name(), format!("{owner} has no property `{name}`")))
}

pub(super) fn writable_property(owner: glib::Type, name: &str) -> Result<glib::ParamSpec, Mistake> {
    let property = property(owner, name)?;
    if property.flags().contains(glib::ParamFlags::WRITABLE) {
        Ok(property)
    } else {
        Err(format!("the property `{name}` of {owner} is read-only"))
    }
}

/// `object` as the class that a tag needs.
pub(super) fn cast<T: IsA<glib::Object>>(object: &glib::Object) -> Result<&T, Mistake> {
    object
        .dynamic_cast_ref()
        .ok_or_else(|| format!("{} is not a {}", object.type_(), T::static_type()))
}

//! The values that a layout gives to properties.

use bind_table::{Literal, ObjectId, Property, Value};
use gtk::{gdk, gdk_pixbuf, gio, glib, prelude::*};

use super::expressions;
use super::mistake::{Mistake, lacking};
use super::pass::Pass;
use super::types::empty_builder;
use crate::base::values::accepts;

pub(super) enum Supply {
    /// Every instance can have this one.
    Shared(glib::Value),
    Own(glib::Value),
    /// An object that does not exist yet.
    Later(ObjectId),
}

pub(super) fn supply(
    property: &Property,
    spec: &glib::ParamSpec,
    pass: &Pass,
) -> Result<Supply, Mistake> {
    let type_ = spec.value_type();
    let object = |position| match pass.get(position) {
        Some(object) => object_value(spec, object).map(Supply::Own),
        None => Ok(Supply::Later(position)),
    };
    let (text, named) = match &property.value {
        Value::Object(position) => return object(*position),
        Value::Expression(it) => return Ok(Supply::Own(expressions::build(it, pass)?.to_value())),
        Value::Literal {
            value: Literal::Text(text),
            named,
        } => (text, *named),
        // The build has checked its range.
        Value::Literal { value, .. } => return pass.value(value, type_).map(Supply::Shared),
    };
    if !type_.is_a(glib::Type::OBJECT) {
        let value = parse(spec, &pass.translate(text))?;
        // A boxed value could be changed through one instance, and so for all of them.
        let is_own = text.translatable || type_.is_a(glib::Type::BOXED);
        return Ok(if is_own {
            Supply::Own(value)
        } else {
            Supply::Shared(value)
        });
    }
    if is_loaded_from_text(type_) && named.and_then(|it| pass.get(it)).is_none() {
        let text = pass.translate(text);
        let in_resources = is_image(type_).then(|| resource_uri(&text, pass)).flatten();
        return parse(spec, in_resources.as_deref().unwrap_or(&text)).map(Supply::Own);
    }
    object(named.ok_or_else(|| format!("no object has the id `{}`", text.source.trim()))?)
}

fn parse(spec: &glib::ParamSpec, text: &str) -> Result<glib::Value, Mistake> {
    let name = spec.name();
    if spec.value_type() == glib::Type::STRING {
        return Ok(text.to_value());
    }
    match empty_builder().value_from_string(spec, text) {
        Ok(value) if accepts(spec, &value) => Ok(value),
        Ok(_) => Err(format!(
            "`{text}` is out of range for the property `{name}`"
        )),
        Err(error) => Err(lacking(
            spec.value_type().name(),
            format!("`{text}` is not a valid value for the property `{name}`: {error}"),
        )),
    }
}

pub(super) fn object_value(
    spec: &glib::ParamSpec,
    object: &glib::Object,
) -> Result<glib::Value, Mistake> {
    let (name, wanted, given) = (spec.name(), spec.value_type(), object.type_());
    let value = given.is_a(wanted).then(|| object.to_value());
    value.ok_or_else(|| format!("the property `{name}` takes a {wanted}, not a {given}"))
}

fn is_image(type_: glib::Type) -> bool {
    type_ == gdk::Paintable::static_type()
        || type_ == gdk::Texture::static_type()
        || type_ == gdk_pixbuf::Pixbuf::static_type()
}

/// Whether GTK makes such an object from a text, as it makes an image from its path.
fn is_loaded_from_text(type_: glib::Type) -> bool {
    is_image(type_)
        || type_ == gio::File::static_type()
        || type_ == gtk::ShortcutTrigger::static_type()
        || type_ == gtk::ShortcutAction::static_type()
}

/// In a layout that is a resource, a relative path of an image is that of a resource beside it.
fn resource_uri(path: &str, pass: &Pass) -> Option<String> {
    let is_relative =
        !path.starts_with("resource:///") && !std::path::Path::new(path).is_absolute();
    let prefix = pass
        .program
        .table
        .resource_prefix
        .as_ref()
        .filter(|_| is_relative)?;
    let path = format!("{}/{path}", prefix.trim_end_matches('/'));
    Some(format!(
        "resource://{}",
        glib::Uri::escape_string(&path, Some("/"), true)
    ))
}

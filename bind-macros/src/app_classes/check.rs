//! Holds what a layout does with the properties of the application's classes against their source.

use std::sync::Arc;

use bind_layout::{
    Diagnostic, Fault, Layout, Location, Text,
    catalogue::ValueType,
    model::{Access, ForeignProperty, PropertyValue},
    value::{self, Value},
};

use super::{Subclass, properties::Property};
use crate::report::nearest;

/// The mistakes, and the warnings whose names are not `allowed`.
pub fn check(layout: &Layout, classes: &[Arc<Subclass>], allowed: &[String]) -> Vec<Diagnostic> {
    let faults = layout.foreign_properties().into_iter().filter_map(|used| {
        let class = classes.iter().find(|it| it.name == used.class_name)?;
        judge(used, class)
    });
    let diagnostics = faults.map(|(location, fault)| fault.at(layout.place(location)));
    diagnostics
        .filter(|it| it.is_error() || !allowed.iter().any(|name| name == it.name))
        .collect()
}

fn judge(used: ForeignProperty<'_>, class: &Subclass) -> Option<(Location, Fault)> {
    let (own, name) = (class.properties.as_ref()?, used.name.replace('_', "-"));
    let inherited = || class.parent?.property(&name).map(Property::from);
    let Some(property) = own
        .iter()
        .find(|it| it.name == name)
        .cloned()
        .or_else(inherited)
    else {
        // An interface, or a function that `class_init` calls, may install more.
        let parent = class
            .parent
            .filter(|_| !class.has_interfaces && class.setup.callbacks.is_some())?;
        let names = own.iter().map(|it| it.name.as_str());
        let help = nearest(&name, names.chain(parent.properties().map(|it| it.name)));
        let fault = Fault::error(
            "property",
            format!("{} has no property `{}`", class.name, used.name),
        )
        .maybe_help(help)
        .help(format!(
            "give a field of `{}` a `#[property]` of that name",
            class.imp
        ));
        return Some((used.name.location, fault));
    };
    let problem = match used.access {
        Access::Read if !property.readable => "cannot be read",
        Access::Set(_) | Access::Bound if !property.writable => "is read-only",
        Access::Bound if property.construct_only => {
            "can be set only at construction, so it cannot be bound"
        }
        Access::Set(PropertyValue::Text(text)) => {
            return Some((text.location, judge_text(text, &property)?));
        }
        _ => return None,
    };
    let message = format!("the property `{}` of {} {problem}", used.name, class.name);
    Some((used.name.location, Fault::error("property", message)))
}

fn judge_text(text: &Text, property: &Property) -> Option<Fault> {
    let parsed = match value::parse(property.value_type?, text) {
        Ok(parsed) => parsed,
        Err(fault) => return Some(fault),
    };
    let number = match parsed.value {
        Value::Int(number) => number as f64,
        Value::UInt(number) => number as f64,
        Value::Double(number) => number,
        _ => return parsed.slip,
    };
    let round = |it: f64| {
        if property.value_type == Some(ValueType::Float) {
            f64::from(it as f32)
        } else {
            it
        }
    };
    let help = match property.range {
        Some((least, _)) if round(number) < round(least) => format!("write {least} or more"),
        Some((_, most)) if round(number) > round(most) => format!("write {most} or less"),
        _ => return parsed.slip,
    };
    let message = format!("`{}` is out of range for `{}`", text.trim(), property.name);
    Some(Fault::error("range", message).help(help))
}

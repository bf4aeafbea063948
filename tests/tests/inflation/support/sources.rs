//! Changes the properties that a layout's bindings follow.

use std::collections::BTreeSet;

use bind_layout::{Layout, model::Expression};
use gtk::{glib, prelude::*};

/// Changes each source among `objects`. False if the layout has no binding.
pub fn change_sources(layout: &Layout, objects: Vec<glib::Object>) -> bool {
    let names = source_properties(layout);
    for object in objects.iter().filter(|it| is_declared(layout, it)) {
        names.iter().for_each(|name| change(object, name));
    }
    !names.is_empty()
}

/// The names of the properties that bindings read, or write back from.
fn source_properties(layout: &Layout) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for object in layout.objects() {
        for property in object.properties() {
            names.extend(
                property
                    .binding
                    .iter()
                    .flat_map(|it| [it.property.to_string(), property.name.to_string()]),
            );
        }
        for expression in object.expressions().flat_map(Expression::descendants) {
            if let Expression::Lookup(lookup) = expression {
                names.insert(lookup.name.to_string());
            }
        }
    }
    names
}

fn is_declared(layout: &Layout, object: &glib::Object) -> bool {
    let id = object
        .dynamic_cast_ref::<gtk::Buildable>()
        .and_then(BuildableExt::buildable_id);
    object.is::<gtk::Adjustment>() || id.is_some_and(|id| layout.object(&id).is_some())
}

fn change(object: &glib::Object, name: &str) {
    let Some(property) = object.find_property(name) else {
        return;
    };
    let flags = property.flags();
    let would_open = name == "visible" && object.is::<gtk::Native>()
        || name == "active" && object.has_property("popover");
    if would_open
        || !flags.contains(glib::ParamFlags::READWRITE)
        || flags.contains(glib::ParamFlags::CONSTRUCT_ONLY)
    {
        return;
    }
    let value = object.property_value(name);
    if let Ok(flag) = value.get::<bool>() {
        object.set_property(name, !flag);
    } else if let Ok(text) = value.get::<Option<String>>() {
        object.set_property(name, text.unwrap_or_default() + "x");
    } else if let (Ok(number), Some(range)) = (
        value.get::<f64>(),
        property.downcast_ref::<glib::ParamSpecDouble>(),
    ) {
        object.set_property(name, (number + 1.0).min(range.maximum()));
    } else if let (Ok(number), Some(range)) = (
        value.get::<i32>(),
        property.downcast_ref::<glib::ParamSpecInt>(),
    ) {
        object.set_property(name, number.saturating_add(1).min(range.maximum()));
    }
}

//! A view with the option `class`, in the form of a subclass.

use bind_layout::{AppProperty, AppSignal};

use super::{properties::Property, setup::Setup, subclass::Subclass};
use crate::{
    model::FUNDAMENTALS,
    source::{Package, facts::Field},
};

pub(super) fn named(package: &Package, class: &str) -> Option<Subclass> {
    let [(owner, parent)] = &package.class_views().named.get(class)?[..] else {
        return None;
    };
    let holder = package.index().holder(owner)?;
    // A `#[cfg_attr]` may hide either attribute.
    let is_plain = holder.fields.iter().all(|it| !it.has("cfg_attr"));
    let with = |attribute| holder.fields.iter().filter(move |it| it.has(attribute));
    Some(Subclass {
        name: class.to_owned(),
        imp: holder.name.clone(),
        wrapper: holder.name.clone(),
        is_view: true,
        parent: *parent,
        parent_path: Vec::new(),
        properties: is_plain.then(|| with("property").map(property).collect()),
        signals: is_plain.then(|| with("signal").map(signal).collect()),
        interfaces: Some(Vec::new()),
        setup: Setup {
            callbacks: Some(Vec::new()),
            ..Setup::UNKNOWN
        },
    })
}

fn name_of(field: &Field) -> String {
    field.name.trim_matches('_').replace('_', "-")
}

fn property(field: &Field) -> Property {
    let value = field.ty.iter().skip_while(|it| *it != "State").skip(1);
    let type_path = Vec::from_iter(value.filter(|it| *it != "Option").cloned());
    // These are the types that both GLib and a variant have.
    let plain = FUNDAMENTALS
        .iter()
        .find(|it| type_path == [it.0] && !it.1.is_empty() && !it.2.is_empty());
    Property {
        described: AppProperty {
            name: name_of(field),
            type_name: plain.map(|it| it.1.to_owned()),
            readable: true,
            writable: true,
            construct_only: false,
            range: None,
        },
        type_path,
        is_derived: true,
    }
}

fn signal(field: &Field) -> AppSignal {
    AppSignal {
        name: name_of(field),
        detailed: false,
        parameters: None,
        returns: Some("void"),
    }
}

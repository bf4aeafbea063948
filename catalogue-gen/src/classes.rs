//! Writes `classes.txt`: a block for each class and interface.

use crate::gir::{Gir, History};
use crate::{bindings::Bindings, ffi, row, signals};
use gtk::{gio, glib, prelude::*};
use std::collections::BTreeMap;

/// Classes that GIR leaves out, but that GTK's own documentation has layouts use.
const PRIVATE: [&str; 1] = ["GtkModelButton"];

/// Interfaces that a class took on after it was added, which GIR does not date. Their properties
/// are listed as the class's own, with that version.
const LATE_INTERFACES: [(&str, &str, &str); 2] = [
    ("AdwTabPage", "GtkAccessible", "1.3"),
    ("AdwViewStackPage", "GtkAccessible", "1.3"),
];

/// The public classes and interfaces, and every other that one of them mentions, sorted by name.
pub fn all(gir: &Gir) -> Vec<glib::Type> {
    register_private();
    let mut pending: Vec<_> = gir.0.values().map(|public| public.gtype).collect();
    pending.extend(PRIVATE.map(|name| glib::Type::from_name(name).expect("registered")));
    let mut found = BTreeMap::new();
    while let Some(class) = pending.pop() {
        let is_class = class.is_a(glib::Type::OBJECT) || is_interface(class);
        if is_class && found.insert(class.name(), class).is_none() {
            pending.extend(class.parent());
            pending.extend(interfaces(class));
            pending.extend(properties(class).iter().map(glib::ParamSpec::value_type));
        }
    }
    found.into_values().collect()
}

pub fn write(classes: &[glib::Type], gir: &Gir, bindings: &Bindings) -> String {
    let mut text = String::new();
    for &class in classes {
        // Signals exist only while the class is initialised.
        let _initialised =
            (!is_interface(class)).then(|| glib::Class::<glib::Object>::from_type(class));
        text += &header(class, gir, bindings);
        text.extend(property_rows(class, gir));
        text += &signals::write(class, gir, bindings);
        if let Some(widget) = widget_class(class) {
            let mut actions = ffi::actions(&widget);
            actions.sort();
            text.extend(
                actions
                    .iter()
                    .map(|(name, target)| row(&["action", name, target])),
            );
        }
    }
    text
}

fn register_private() {
    let menu = gio::Menu::new();
    menu.append(Some("Item"), None);
    gtk::PopoverMenu::from_model(Some(&menu));
}

fn header(class: glib::Type, gir: &Gir, bindings: &Bindings) -> String {
    let history = gir
        .get(class)
        .map(|it| it.history.clone())
        .unwrap_or_default();
    let (rust, feature) = bindings.rust_type(class, gir).unwrap_or_default();
    let feature_version = feature.trim_start_matches('v').replace('_', ".");
    let kind = match () {
        () if is_interface(class) => "interface",
        () if ffi::has_flag(class, glib::gobject_ffi::G_TYPE_FLAG_ABSTRACT) => "abstract",
        () if ffi::has_flag(class, ffi::FINAL) => "final",
        () => "class",
    };
    let manager = widget_class(class).and_then(|widget| ffi::layout_manager(&widget));
    let mut interfaces: Vec<_> = interfaces(class)
        .into_iter()
        .map(glib::Type::name)
        .collect();
    interfaces.sort_unstable();
    row(&[
        &format!("@{class}"),
        kind,
        gir.library(class),
        parent(class).map_or("", glib::Type::name),
        &interfaces.join(" "),
        if history.since.is_empty() {
            &feature_version
        } else {
            &history.since
        },
        &history.deprecated,
        rust,
        feature,
        manager.map_or("", glib::Type::name),
    ])
}

/// The parent of a class, or the class that an interface requires.
pub fn parent(class: glib::Type) -> Option<glib::Type> {
    if !is_interface(class) {
        return class.parent();
    }
    let required = class.interface_prerequisites();
    let classes = required.iter().copied().filter(|&it| !is_interface(it));
    classes
        .reduce(|a, b| if a.is_a(b) { a } else { b })
        .or(Some(glib::Type::OBJECT))
}

fn interfaces(class: glib::Type) -> Vec<glib::Type> {
    let all = if is_interface(class) {
        class.interface_prerequisites()
    } else {
        class.interfaces()
    };
    all.iter().copied().filter(|&it| is_interface(it)).collect()
}

fn is_interface(class: glib::Type) -> bool {
    class.parent() == Some(glib::Type::INTERFACE)
}

fn widget_class(class: glib::Type) -> Option<glib::object::ClassRef<'static, gtk::Widget>> {
    (!is_interface(class)).then(|| glib::Class::from_type(class))?
}

/// The properties that a type itself defines.
pub fn properties(class: glib::Type) -> Vec<glib::ParamSpec> {
    let mut specs = if is_interface(class) {
        ffi::interface_properties(class)
    } else {
        let class = glib::Class::<glib::Object>::from_type(class).expect("a class");
        class.list_properties().to_vec()
    };
    specs.retain(|spec| spec.owner_type() == class);
    specs
}

fn property_rows(class: glib::Type, gir: &Gir) -> Vec<String> {
    let history = |spec: &glib::ParamSpec| gir.member(class, "property", spec.name()).history;
    let mut rows: Vec<_> = properties(class)
        .iter()
        .map(|spec| property(spec, &history(spec)))
        .collect();
    for (_, interface, since) in LATE_INTERFACES.iter().filter(|row| row.0 == class.name()) {
        let history = History {
            since: (*since).to_owned(),
            ..History::default()
        };
        let specs = properties(glib::Type::from_name(*interface).expect("registered"));
        rows.extend(specs.iter().map(|spec| property(spec, &history)));
    }
    rows.sort();
    rows
}

fn property(spec: &glib::ParamSpec, history: &History) -> String {
    use glib::ParamFlags as Flags;
    let letters = [
        (Flags::READABLE, 'r'),
        (Flags::WRITABLE, 'w'),
        (Flags::CONSTRUCT, 'c'),
        (Flags::CONSTRUCT_ONLY, 'o'),
    ];
    let set = letters
        .iter()
        .filter(|(flag, _)| spec.flags().contains(*flag));
    let flags: String = set.map(|(_, letter)| letter).collect();
    let value_type = spec.value_type().name();
    let (since, deprecated) = (&history.since, &history.deprecated);
    row(&[
        "property",
        spec.name(),
        value_type,
        &flags,
        &constraint(spec),
        since,
        deprecated,
    ])
}

/// What a spec adds to its type: a range, a variant type, or that its number is a character.
fn constraint(spec: &glib::ParamSpec) -> String {
    macro_rules! range {
        ($($kind:ident)*) => {$(
            if let Some(spec) = spec.downcast_ref::<glib::$kind>() {
                return format!("{:?} {:?}", spec.minimum(), spec.maximum());
            }
        )*};
    }
    range!(ParamSpecInt ParamSpecUInt ParamSpecLong ParamSpecULong);
    range!(ParamSpecInt64 ParamSpecUInt64 ParamSpecFloat ParamSpecDouble);
    if let Some(spec) = spec.downcast_ref::<glib::ParamSpecVariant>() {
        let definite = spec.type_().filter(|it| it.is_definite());
        return definite.map(ToString::to_string).unwrap_or_default();
    }
    if spec.is::<glib::ParamSpecUnichar>() {
        "unichar".to_owned()
    } else {
        String::new()
    }
}

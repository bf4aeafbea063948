//! The catalogue against the classes of the running libraries.

use crate::{generate, verdict};
use bind_layout::catalogue::{History, Library, ValueType};
use gtk::{glib, prelude::*};

fn is_installed(history: History) -> bool {
    let options = &verdict::INSTALLED;
    match history.library {
        Library::Adw => history.since <= Some(options.adw),
        Library::Gtk | Library::Gdk | Library::Gsk => history.since <= Some(options.gtk),
        _ => true,
    }
}

#[bind_core::test]
fn the_catalogue_has_exactly_the_properties_and_signals_of_this_version() {
    adw::init().unwrap();
    let builder = gtk::Builder::new();
    let mut differences = Vec::new();
    for class in
        generate::classes().filter(|class| !class.is_interface() && class.rust_type().is_some())
    {
        let gtype = builder.type_from_name(class.name());
        let mut compare = |what: &str, live: bool, ours: bool| {
            differences.extend((live != ours).then(|| format!("{class} {what}: GTK says {live}")));
        };
        compare("exists", gtype.is_valid(), is_installed(class.history()));
        let Some(live) = gtype
            .is_valid()
            .then(|| glib::Class::<glib::Object>::from_type(gtype))
            .flatten()
        else {
            continue;
        };

        for spec in live.list_properties().iter() {
            compare(spec.name(), true, class.property(spec.name()).is_some());
        }
        for ours in class
            .properties()
            .filter(|it| it.owner == class || it.owner.is_interface())
        {
            let spec = live.find_property(ours.name);
            let ours = class.property(ours.name).unwrap();
            compare(ours.name, spec.is_some(), is_installed(ours.history));
            if let (Some(spec), ValueType::Enum(values)) = (spec, ours.value_type()) {
                let live = glib::EnumClass::with_type(spec.value_type()).unwrap();
                for value in values
                    .values()
                    .iter()
                    .filter(|it| ours.owner == class && it.history.library != Library::Pango)
                {
                    compare(
                        value.name,
                        live.value_by_nick(value.nick).is_some(),
                        is_installed(value.history),
                    );
                }
            }
        }
        for signal in class.signals().filter(|signal| signal.owner == class) {
            let is_live = glib::subclass::SignalId::lookup(signal.name, gtype).is_some();
            compare(
                &format!("::{}", signal.name),
                is_live,
                is_installed(signal.history),
            );
        }
    }
    assert!(differences.is_empty(), "\n{}", differences.join("\n"));
}

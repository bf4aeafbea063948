//! The committed catalogue is whole, and answers as the bindings do.

use bind_layout::buildable;
use bind_layout::catalogue::{self, ValueType};

#[test]
fn every_class_is_found_by_both_its_names() {
    for class in catalogue::classes() {
        assert_eq!(catalogue::class(class.name()), Some(class));
        assert!(class.is_a("GObject"), "{class}");
        if let Some(rust) = class.rust_type() {
            assert_eq!(
                catalogue::class_of_rust_type(rust.crate_name, rust.name),
                Some(class)
            );
        }
    }
}

#[test]
fn every_writable_property_is_found_and_has_a_known_type() {
    for class in catalogue::classes()
        .iter()
        .filter(|class| class.is_widget() && class.rust_type().is_some())
    {
        for property in class.properties().filter(|property| property.is_writable()) {
            assert!(
                class.property(property.name).is_some(),
                "{class}:{}",
                property.name
            );
            assert!(
                ValueType::named(property.type_name).is_some(),
                "{}",
                property.type_name
            );
        }
    }
}

#[test]
fn every_slot_accepts_a_known_class() {
    let slots = catalogue::classes().iter().flat_map(buildable::slots);
    for slot in slots.filter(|slot| !slot.accepts.is_empty()) {
        assert!(catalogue::class(slot.accepts).is_some(), "{}", slot.accepts);
    }
}

#[test]
fn signals_have_the_types_of_their_connect_functions() {
    let signal = |class, name| catalogue::class(class).unwrap().signal(name).unwrap();
    assert_eq!(
        signal("GtkListBox", "row_selected").rust_parameters,
        ["Option<&gtk::ListBoxRow>"]
    );
    assert_eq!(
        signal("GtkTextBuffer", "insert-text").rust_parameters,
        ["&mut gtk::TextIter", "&str"]
    );
    let pressed = signal("GtkEventControllerKey", "key-pressed");
    assert_eq!(
        pressed.rust_parameters,
        ["gdk::Key", "u32", "gdk::ModifierType"]
    );
    assert_eq!(pressed.rust_return, Some("glib::Propagation"));
    assert!(signal("GtkDropTarget", "drop").first_wins && signal("GtkLabel", "notify").detailed);
}

//! Keys as states, and keys that are mapped to a property.

use bind_core::prelude::*;
use gtk::{gio, prelude::*};

#[derive(Choice, Clone, Copy, Debug, PartialEq)]
enum Side {
    Left,
    Right,
}

#[bind_all(
    "tests/state/data/settings.ui",
    schema = "tests/state/data/state.gschema.xml"
)]
struct Preferences {
    #[bind_setting(compact, switch.active, inverted)]
    #[bind_setting(side, side_list.selected)]
    #[bind_setting(unit, unit_list.selected)]
    settings: gio::Settings,
    #[bind_setting(side)]
    side: State<Side>,
    #[bind_state(spin.value)]
    #[bind_setting(size)]
    size: State<u8>,
    #[bind_setting(name)]
    #[inject]
    name: State<String>,
    #[bind_setting(recent)]
    recent: State<Vec<String>>,
    #[init(size.get() * 2)]
    double: u8,
}

fn open() -> View<Preferences> {
    Preferences::inflate(State::new("not stored".into()))
}

#[bind_core::test]
fn a_state_starts_as_its_key() {
    let view = open();
    assert_eq!(
        (view.side.get(), view.size.get(), view.double),
        (Side::Right, 11, 22)
    );
    assert_eq!(
        (view.name.get(), view.recent.get()),
        ("guest".into(), vec!["a".into()])
    );
    assert_eq!(view.spin.value(), 11.0);
    assert_eq!(view.settings.user_value("size"), None);
}

#[bind_core::test]
fn a_state_and_its_key_follow_each_other() {
    let view = open();
    view.side.set(Side::Left);
    view.spin.set_value(20.0);
    view.recent.update(|all| all.push("b".into()));
    assert_eq!(
        (view.settings.enum_("side"), view.settings.int("size")),
        (4, 20)
    );
    assert_eq!(view.settings.get::<Vec<String>>("recent"), ["a", "b"]);
    view.settings.set_string("name", "Ada").unwrap();
    view.settings.set_int("size", 30).unwrap();
    assert_eq!((view.name.get(), view.spin.value()), ("Ada".into(), 30.0));
    assert_eq!(open().size.get(), 30);
}

#[bind_core::test]
fn a_value_outside_the_keys_range_is_not_stored() {
    let view = open();
    view.size.set(60);
    assert_eq!((view.settings.int("size"), view.size.get()), (11, 60));
}

#[bind_core::test]
fn the_values_of_an_enum_or_choices_key_are_the_items_of_a_drop_down() {
    let view = open();
    assert_eq!(
        (view.side_list.selected(), view.unit_list.selected()),
        (1, 1)
    );
    view.side_list.set_selected(0);
    view.settings.set_string("unit", "nmi").unwrap();
    assert_eq!(
        (view.side.get(), view.unit_list.selected()),
        (Side::Left, 2)
    );
}

#[bind_core::test]
fn a_boolean_may_be_inverted() {
    let view = open();
    assert!(!view.switch.is_active());
    view.switch.set_active(true);
    assert!(!view.settings.boolean("compact"));
    view.settings.reset("compact");
    assert!(!view.switch.is_active());
}

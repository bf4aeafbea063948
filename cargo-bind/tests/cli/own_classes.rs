//! `cargo bind check` reads the classes of the crate around a layout, as the build does.

use crate::{Folder, layout};

const DIAL: &str = r#"
#[derive(Default, glib::Properties)]
#[properties(wrapper_type = super::Dial)]
pub struct Dial {
    #[property(get, set)]
    volume: Cell<u32>,
}

impl ObjectSubclass for Dial {
    const NAME: &'static str = "MyDial";
    type ParentType = gtk::Box;
}

#[glib::derived_properties]
impl ObjectImpl for Dial {}
"#;

#[test]
fn a_property_of_an_own_class_is_checked() {
    let folder = Folder::with(&[
        ("Cargo.toml", ""),
        ("src/dial.rs", DIAL),
        ("ui/right.ui", &layout("MyDial", "volume", "3")),
        ("ui/wrong.ui", &layout("MyDial", "volum", "3")),
    ]);
    assert_eq!(folder.run(&["check", "ui/right.ui"]).code, 0);
    let run = folder.run(&["check", "ui/wrong.ui"]);
    assert_eq!(run.code, 1);
    assert!(run.out.contains("did you mean `volume`?"), "{}", run.out);
}

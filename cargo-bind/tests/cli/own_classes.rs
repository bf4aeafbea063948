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

#[test]
fn it_can_be_told_of_an_object_that_the_code_exposes() {
    let folder = Folder::with(&[("a.ui", &crate::layout("GtkListView", "model", "shared"))]);
    assert_eq!(folder.run(&["check", "--exposed", "other"]).code, 1);
    assert_eq!(folder.run(&["check", "--exposed", "other,shared"]).code, 0);
}

#[test]
fn a_slip_in_a_handler_is_reported_at_its_line() {
    let rust = r#"#[bind_all("a.ui")] struct Main;
        impl Main { #[on_action("doc.save")] fn save(&self) { self.go.activate_action("doc.svae", None); } }"#;
    let folder = Folder::with(&[
        ("app/Cargo.toml", ""),
        ("app/src/main.rs", rust),
        (
            "app/a.ui",
            "<interface><object class='GtkButton' id='go'/></interface>",
        ),
    ]);
    let run = folder.run(&["check", "--format", "short"]);
    assert!(
        run.out
            .starts_with("app/src/main.rs:2:88: warning: nothing in the crate defines"),
        "{}",
        run.out
    );
    assert_eq!(folder.run(&["check", "--allow", "unknown-action"]).out, "");
}

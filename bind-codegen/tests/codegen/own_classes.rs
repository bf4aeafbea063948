//! What the source of a package says of its own classes.

use std::fs;

use bind_layout::{AppClass, Layout};
use tempfile::TempDir;

const DIAL: &str = r#"
mod imp {
    #![allow(dead_code)]

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Dial)]
    pub struct Dial {
        #[property(get, set, maximum = 11)]
        volume_level: Cell<u32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Dial {
        const NAME: &'static str = "Dial";
        type ParentType = gtk::Box;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Dial {}
}"#;

fn classes(files: &[(&str, &str)]) -> Vec<AppClass> {
    let package = TempDir::new().unwrap();
    for (name, text) in files {
        let file = package.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    let xml = r#"<interface><object class="Dial"/></interface>"#;
    let layout = Layout::from_text(xml, "view.ui", None).unwrap();
    bind_codegen::classes_in_package(&layout, package.path())
}

#[test]
fn a_subclass_gives_its_parent_and_its_properties() {
    let [dial] = &classes(&[("src/widgets/dial.rs", DIAL)])[..] else {
        panic!("expected one class");
    };
    assert_eq!(dial.parent.unwrap().name(), "GtkBox");
    assert!(dial.has_no_other_properties);
    let property = &dial.properties[0];
    assert_eq!(property.name, "volume-level");
    assert_eq!(property.type_name, Some("guint"));
    assert_eq!(property.range, Some((0.0, 11.0)));
}

#[test]
fn properties_that_are_written_by_hand_are_unknown() {
    let by_hand = DIAL.replace(
        "for Dial {}",
        "for Dial { fn properties() -> Specs { all() } }",
    );
    assert!(!classes(&[("src/dial.rs", &by_hand)])[0].has_no_other_properties);
}

#[test]
fn a_class_that_is_defined_twice_or_in_another_package_is_unknown() {
    assert!(classes(&[("src/a.rs", DIAL), ("src/b.rs", DIAL)]).is_empty());
    assert!(classes(&[("other/Cargo.toml", ""), ("other/a.rs", DIAL)]).is_empty());
}

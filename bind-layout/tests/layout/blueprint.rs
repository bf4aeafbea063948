//! Blueprint, where its compiler is installed.

use crate::{diagnose, highlighted, skip};
use bind_layout::{Layout, Options};
use std::{fs, process::Command};

fn has_compiler() -> bool {
    let found = Command::new("blueprint-compiler")
        .arg("--version")
        .output()
        .is_ok();
    if !found {
        skip("blueprint-compiler is not installed");
    }
    found
}

fn places(blueprint: &str) -> Vec<String> {
    let found = diagnose(blueprint, &Options::default());
    found
        .iter()
        .map(|it| format!("{} {} {}", it.place.line, it.name, highlighted(it)))
        .collect()
}

#[test]
fn our_errors_point_into_the_blueprint() {
    let blueprint = r#"using Gtk 4.0;
// Label { xalign: 9; }
template $Card: Box {
  Label first { xalign: 0.5; label: "Box {"; }
  Label second {
    label: "xalign: 1;";
    xalign: 50;
    Image {}
  }
  HeaderBar {
    [right]
    $Chart { styles ["a b"] }
  }
  ListView {
    factory: BuilderListItemFactory {
      template ListItem {
        child: Label { opacity: 3; };
      }
    };
  }
}
menu main { item { lable: _("Open"); } }
"#;
    let expected = [
        "7 range 50",
        "8 child Image",
        "11 child-type right",
        "12 value \"a b\"",
        "17 range 3",
        "22 menu lable",
    ];
    if has_compiler() {
        assert_eq!(places(blueprint), expected);
        assert_eq!(
            places(&format!("\u{feff}{}", blueprint.replace('\n', "\r\n"))),
            expected
        );
    }
}

#[test]
fn the_compilers_errors_are_relayed() {
    if has_compiler() {
        let blueprint = "using Gtk 4.0;\nLabel {\n  label: \"é\"; xaling: 1;\n}\nBoxx {}";
        assert_eq!(
            places(blueprint),
            ["3 blueprint xaling", "5 blueprint Boxx"]
        );
    }
}

#[test]
fn the_cache_goes_by_content() {
    if !has_compiler() {
        return;
    }
    let cache = tempfile::tempdir().unwrap();
    let class = |name| {
        let layout = Layout::from_text(
            &format!("using Gtk 4.0; {name} {{}}"),
            "same.blp",
            Some(cache.path()),
        );
        layout.unwrap().objects()[0].class_name.to_string()
    };
    assert_eq!(class("Label"), "GtkLabel");
    let entry = fs::read_dir(cache.path())
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    fs::write(
        &entry,
        fs::read_to_string(&entry)
            .unwrap()
            .replace("GtkLabel", "Cached"),
    )
    .unwrap();
    assert_eq!([class("Label"), class("Image")], ["Cached", "GtkImage"]);
}

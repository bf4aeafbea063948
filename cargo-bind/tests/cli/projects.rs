//! In a crate, the command knows the code and the files around a layout.

use crate::{Folder, layout};

const MANIFEST: (&str, &str) = ("Cargo.toml", "[package]\nname = 'app'");

/// The place and the name of each report.
fn found(folder: &Folder, arguments: &[&str]) -> Vec<String> {
    let run = folder.run(&[&["check", "--format", "short"], arguments].concat());
    let ends = |line: &str| {
        Some(format!(
            "{} {}",
            line.split_once(": ")?.0,
            line.rsplit_once(' ')?.1
        ))
    };
    run.out.lines().filter_map(ends).collect()
}

#[test]
fn icons_and_style_sheets_are_held_against_the_crate() {
    let list = "<gresources><gresource><file>style.css</file></gresource></gresources>";
    let image = layout("GtkImage", "icon-name", "teapot-symbolic");
    let files = [
        ("ui/a.ui", image.as_str()),
        ("data/app.gresource.xml", list),
        ("data/style.css", "box {\n  colour: red;\n}"),
        MANIFEST,
    ];
    let (icon, css) = ("ui/a.ui:3:28 [icon]", "data/style.css:2:3 [css]");
    let app = Folder::with(&files);
    assert_eq!(found(&app, &[]), [icon, css]);
    assert_eq!(found(&app, &["ui/a.ui"]), [icon]);
    assert_eq!(found(&app, &["--allow", "icon,css"]), [""; 0]);
    // Outside a crate, the icon may be anywhere.
    assert_eq!(found(&Folder::with(&files[..1]), &[]), [""; 0]);
}

#[test]
fn the_code_may_switch_a_signal_on() {
    let row = "<interface><object class='GtkListBox'><child><object class='AdwEntryRow' id='name'>\n\
               <signal name='apply' handler='rename'/></object></child></object></interface>";
    let with = |code| Folder::with(&[MANIFEST, ("a.ui", row), ("src/main.rs", code)]);
    assert_eq!(
        found(&with("fn main() {}"), &[]),
        ["a.ui:2:15 [dead-signal]"]
    );
    let code = "fn start(view: &View) { view.name.set_show_apply_button(true); }";
    assert_eq!(found(&with(code), &[]), [""; 0]);
}

#[test]
fn a_handler_that_input_never_calls_is_found_in_the_code() {
    let code = "#[bind_all(\"a.ui\")] struct List; #[handlers] impl List {\n\
                #[on_item_selected] fn one(&self) {}\n\
                #[on(row_selected)] fn two(&self) {} }";
    let with = |mode| {
        let list = layout("GtkListBox", "selection-mode", mode);
        Folder::with(&[MANIFEST, ("a.ui", &list), ("src/main.rs", code)])
    };
    let expected = [
        "src/main.rs:2:3 [dead-signal]",
        "src/main.rs:3:6 [dead-signal]",
    ];
    assert_eq!(found(&with("none"), &[]), expected);
    assert_eq!(found(&with("single"), &[]), [""; 0]);
}

#[test]
fn accessibility_is_checked_on_request() {
    let app = Folder::with(&[("a.ui", &layout("GtkSwitch", "active", "true"))]);
    assert_eq!(found(&app, &[]), [""; 0]);
    assert_eq!(
        found(&app, &["--accessibility"]),
        ["a.ui:2:16 [accessibility]"]
    );
}

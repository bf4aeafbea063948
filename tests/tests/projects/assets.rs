//! The build warns of what cannot work, and changes its mind when a file that it read changes.

use bind_tests::Scratch;

const PROGRAM: &str = r#"
use bind_core::prelude::*;

#[derive(BindView)]
#[layout("window.ui", schema = "app.gschema.xml", warn(accessibility))]
#[bind_setting(dark, dark.active)]
struct Window;

#[handlers]
impl Window {
    #[on(dark, state_set)]
    fn switched(&self) {}
}

fn main() {
    drop(Window::inflate());
}
"#;

const WINDOW: &str = r#"<interface><object class="GtkApplicationWindow">
  <property name="title" translatable="yes">Tea</property>
  <property name="icon-name">teapot</property>
  <child><object class="GtkSwitch" id="dark">
    <property name="tooltip-text">Dark</property>
    <style><class name="cards"/></style>
  </object></child>
</object></interface>"#;

const SCHEMA: &str = r#"<schemalist><schema id="org.example.Tea" path="/org/example/Tea/">
  <key name="dark" type="b"><default>false</default></key>
</schema></schemalist>"#;

const LIST: &str = "<gresources><gresource prefix='/org/example/Tea'>\
    <file>style.css</file><file>icons/teapot.svg</file></gresource></gresources>";

#[test]
fn each_file_that_a_check_reads_gives_a_new_verdict_when_it_is_edited() {
    let app = Scratch::new("assets");
    let files = [
        ("src/main.rs", PROGRAM),
        ("window.ui", WINDOW),
        ("app.gschema.xml", SCHEMA),
        ("app.gresource.xml", LIST),
        ("style.css", ".cards { color: red; }"),
        ("po/POTFILES", "window.ui"),
    ];
    files
        .iter()
        .for_each(|(name, text)| _ = app.write(name, text));
    let said = || String::from_utf8(app.cargo(&["check", "--quiet"]).stderr).unwrap();
    assert_eq!(said(), "");

    // Each edit comes on top of the others, so only its own file can have caused the new build.
    let mut texts = std::collections::HashMap::from(files.map(|it| (it.0, it.1.to_owned())));
    for (file, old, new, expected) in [
        ("style.css", "color", "colour", "style.css:1:10"),
        ("style.css", "cards", "deck", "did you mean `card`?"),
        ("app.gresource.xml", "teapot", "cup", "the icon `teapot`"),
        ("po/POTFILES", "window", "other", "po/POTFILES lacks"),
        ("window.ui", "tooltip-text", "name", "screen reader"),
        ("src/main.rs", "state_set", "activate", "never for a click"),
        ("src/main.rs", "dark.active", "dark.state", "to `active`"),
        ("app.gschema.xml", "dark", "dusk", "no key `dark`"),
    ] {
        let text = texts.get_mut(file).unwrap();
        *text = text.replace(old, new);
        app.write(file, text);
        let said = said();
        assert!(said.contains(expected), "{expected}: {said}");
    }
}

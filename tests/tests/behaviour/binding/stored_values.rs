//! Settings whose store holds locks, or values that do not fit.

use std::{env, fs, process::Command};

use bind_core::{prelude::*, testing::*};
use gtk::{gio, glib, prelude::*};

#[derive(BindView)]
#[layout(
    inline = r#"<interface><object class="GtkBox" id="page"/></interface>"#,
    schema = "tests/behaviour/data/stored.gschema.xml"
)]
struct Opener {
    #[bind_setting(on, page.visible)]
    settings: gio::Settings,
}

fn stored_in(backend: &gio::SettingsBackend) -> gio::Settings {
    let schema = Opener::inflate().settings.settings_schema().unwrap();
    gio::Settings::new_full(&schema, Some(backend), None)
}

#[bind_all(
    inline = r#"<interface><object class="GtkWindow" id="window"><child><object class="GtkBox" id="page">
      <child><object class="GtkSwitch" id="enabled"/></child>
      <child><object class="GtkSwitch" id="disabled"><property name="sensitive">0</property></object></child>
      <child><object class="GtkLabel" id="label"/></child>
      <child><object class="GtkEntry" id="entry"/></child>
      <child><object class="GtkDropDown" id="list"><property name="model">
        <object class="GtkStringList"><items><item>a</item><item>b</item><item>c</item></items></object>
      </property></object></child>
    </object></child></object></interface>"#,
    schema = "tests/behaviour/data/stored.gschema.xml"
)]
struct Form {
    #[inject]
    #[bind_setting(on, enabled.active)]
    #[bind_setting(on, disabled.active)]
    #[bind_setting(on, page.visible)]
    #[bind_setting(choice, list.selected)]
    #[bind_setting(width, window.default_width)]
    #[bind_setting(align, label.xalign)]
    #[bind_setting(justify, label.justify)]
    #[bind_setting(classes, label.css_classes)]
    #[bind_setting(hints, entry.input_hints)]
    #[bind_setting(file, entry.text)]
    settings: gio::Settings,
}

impl Form {
    fn shown(&self) -> String {
        let (label, entry) = (&self.label, &self.entry);
        format!(
            "{} {} {} {:?} {} {}",
            self.list.selected(),
            self.window.default_width(),
            label.xalign(),
            label.justify(),
            entry.input_hints() == gtk::InputHints::EMOJI,
            entry.text()
        )
    }
}

#[bind_core::test]
fn a_writable_key_leaves_sensitive_alone() {
    let form = Form::inflate(stored_in(&gio::memory_settings_backend_new()));
    assert!(form.enabled.is_sensitive() && !form.disabled.is_sensitive());
}

#[bind_core::test]
fn a_locked_key_disables_its_control_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let locks = "/org/example/stored/on\n/org/example/stored/width\n";
    fs::write(folder.path().join("locks"), locks).unwrap();
    let file = folder.path().join("keyfile");
    let keyfile = gio::keyfile_settings_backend_new(file.to_str().unwrap(), "/", None).type_();
    let backend = glib::Object::builder_with_type(keyfile)
        .property("filename", file.to_str())
        .property("defaults-dir", folder.path().to_str())
        .build();
    let form = Form::inflate(stored_in(backend.downcast_ref().unwrap()));
    assert!(!form.settings.is_writable("on"));

    assert!(!form.enabled.is_sensitive() && !form.disabled.is_sensitive());
    assert!(form.window.is_sensitive() && form.page.is_sensitive() && form.list.is_sensitive());
    form.window.set_default_width(500);
    assert_eq!(form.settings.int64("width"), 300);
}

#[bind_core::test]
fn a_stored_value_that_does_not_fit_gives_way_to_the_default() {
    let settings = stored_in(&gio::memory_settings_backend_new());
    let store = |values: [&str; 6]| {
        let keys = ["choice", "width", "align", "justify", "hints", "file"];
        for (key, text) in keys.into_iter().zip(values) {
            let value = glib::Variant::parse(Some(settings.value(key).type_()), text).unwrap();
            settings.set_value(key, &value).unwrap();
        }
    };
    let defaults = "1 300 0.25 Center true notes";
    store(["-1", "-2", "1.5", "'middle'", "['loud']", r"b'\377'"]);
    let form = Form::inflate(settings.clone());
    assert_eq!(form.shown(), defaults);

    store(["2", "640", "1", "'fill'", "[]", "b'x'"]);
    wait_until(|| form.shown() == "2 640 1 Fill false x");
    store(["-9", "9000000000", "nan", "''", "['emoji', '']", r"b'\300'"]);
    wait_until(|| form.shown() == defaults);
    assert_eq!(settings.int64("width"), 9_000_000_000);
}

#[bind_core::test]
fn each_kind_of_property_is_stored_in_the_type_of_its_key() {
    let form = Form::inflate(stored_in(&gio::memory_settings_backend_new()));
    assert!(form.label.has_css_class("flat"));
    form.list.set_selected(2);
    form.window.set_default_width(640);
    form.label.set_xalign(0.5);
    form.label.set_justify(gtk::Justification::Right);
    form.label.set_css_classes(&["big"]);
    form.entry
        .set_input_hints(gtk::InputHints::SPELLCHECK | gtk::InputHints::EMOJI);
    form.entry.set_text("new");
    // With no items nothing is selected, which is a number that the key cannot hold.
    form.list.set_model(gio::ListModel::NONE);

    let keys = [
        "choice", "width", "align", "justify", "classes", "hints", "file",
    ];
    assert_eq!(
        keys.map(|key| form.settings.value(key).print(false))
            .join(" "),
        "2 640 0.5 'right' ['big'] ['spellcheck', 'emoji'] b'new'"
    );
}

#[bind_core::test]
fn a_view_can_be_unbound_while_its_key_changes() {
    let form = Form::inflate(stored_in(&gio::memory_settings_backend_new()));
    let (settings, switch) = (form.settings.clone(), form.enabled.clone());
    let held = std::cell::Cell::new(Some(form));
    switch.connect_active_notify(move |_| held.take().into_iter().for_each(|it| it.unbind()));
    settings.set_boolean("on", false).unwrap();
    wait_until(|| !switch.is_active());
    switch.set_active(true);
    assert!(!settings.boolean("on"));
}

#[bind_core::test]
fn an_installed_schema_is_used_only_if_it_is_up_to_date() {
    // GLib reads the installed schemas once, so each case is this test in another process.
    if let Ok(expected) = env::var("BIND_EXPECTED_WIDTH") {
        let width = Opener::inflate().settings.int64("width");
        return assert_eq!(width.to_string(), expected);
    }
    let installed = include_str!("../data/stored.gschema.xml").replace("300", "301");
    for (schema, expected) in [
        (installed.clone(), "301"),
        (installed.replace("\"width\"", "\"old-width\""), "300"),
        (installed.replace("type=\"x\"", "type=\"i\""), "300"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.gschema.xml"), schema).unwrap();
        let compiler = Command::new("glib-compile-schemas")
            .arg(folder.path())
            .status();
        assert!(compiler.unwrap().success());
        let output = Command::new(env::current_exe().unwrap())
            .arg("stored_values::an_installed_schema")
            .env("GSETTINGS_SCHEMA_DIR", folder.path())
            .env("BIND_EXPECTED_WIDTH", expected)
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        assert!(said.contains("ok. 1 passed"), "{output:?}");
    }
}

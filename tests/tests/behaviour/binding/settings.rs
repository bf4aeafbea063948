use bind_core::{prelude::*, testing::*};
use gtk::{gio, prelude::*};

use crate::journal::Journal;

#[derive(BindView)]
#[layout(
    inline = r#"<interface><object class="GtkBox">
      <child><object class="GtkEntry" id="user-name"/></child>
      <child><object class="GtkSpinButton" id="size">
        <property name="adjustment">
          <object class="GtkAdjustment"><property name="upper">99</property></object>
        </property>
      </object></child>
    </object></interface>"#,
    schema = "tests/behaviour/data/behaviour.gschema.xml"
)]
struct OnField {
    #[bind_view]
    user_name: gtk::Entry,
    #[bind_view]
    size: gtk::SpinButton,
    #[bind_setting(user_name, user_name.text)]
    #[bind_setting("font-size", size.value)]
    settings: gio::Settings,
}

/// The schema's settings, at their defaults.
pub fn open() -> gio::Settings {
    let backend = gio::SettingsBackend::default().type_();
    assert_eq!(
        backend.name(),
        "GMemorySettingsBackend",
        "these tests write settings"
    );
    let settings = OnField::inflate().settings.clone();
    for key in settings.settings_schema().unwrap().list_keys() {
        settings.reset(&key);
    }
    settings
}

#[bind_core::test]
fn keys_and_properties_follow_each_other() {
    let settings = open();
    let view = OnField::inflate();
    assert_eq!(
        (view.user_name.text().as_str(), view.size.value()),
        ("guest", 11.0)
    );

    view.size.set_value(14.0);
    assert_eq!(settings.int("font-size"), 14);
    settings.set_string("user-name", "admin").unwrap();
    wait_until(|| view.user_name.text() == "admin");
}

#[bind_all(
    inline = r#"<interface><object class="GtkCheckButton" id="dark"/></interface>"#,
    schema = "tests/behaviour/data/behaviour.gschema.xml"
)]
#[bind_setting(dark, dark.active)]
struct OnStruct {
    journal: Journal,
}

#[handlers]
impl OnStruct {
    #[on_checked_changed]
    fn toggled(&self, dark: bool) {
        self.journal.add(dark);
    }
}

#[bind_core::test]
fn the_stored_value_is_there_before_handlers_are_connected() {
    let settings = open();
    let view = OnStruct::inflate();
    assert!(view.dark.is_active());
    view.journal.expect_nothing();

    show(view.root());
    click(&view.dark);
    assert!(!settings.boolean("dark"));
    assert_eq!(view.journal.take(), ["false"]);
}

#[bind_core::test]
fn unbind_parts_key_and_property() {
    let settings = open();
    let view = OnStruct::inflate();
    let dark = view.dark.clone();
    view.unbind();
    dark.set_active(false);
    assert!(settings.boolean("dark"));
}

#[derive(BindView)]
#[layout(schema = "tests/behaviour/data/behaviour.gschema.xml")]
struct Appearance {
    #[inject]
    #[bind_setting(dark, dark_mode.active)]
    _settings: gio::Settings,
}

#[derive(BindView)]
#[layout(
    inline = r#"<interface><object class="GtkBox"><child><object class="GtkBox" id="more">
      <child><object class="GtkSwitch" id="dark-mode"/></child>
    </object></child></object></interface>"#,
    lazy(more)
)]
struct Host {
    #[flatten(inject(gio::Settings))]
    _appearance: Appearance,
    #[bind_view]
    dark_mode: Lazy<gtk::Switch>,
}

#[bind_core::test]
fn injected_settings_reach_a_lazy_object_from_a_flattened_struct() {
    let schema = open().settings_schema().unwrap();
    let own = gio::Settings::new_full(&schema, Some(&gio::memory_settings_backend_new()), None);
    let host = Host::inflate(own.clone());
    assert!(host.dark_mode.if_built().is_none());

    assert!(host.dark_mode.is_active());
    host.dark_mode.set_active(false);
    assert!(!own.boolean("dark"));
}

#[bind_core::test]
fn a_builder_that_lacks_the_object_of_a_setting_is_an_error() {
    let builder = crate::builder(r#"<object class="GtkLabel" id="dark-mode"/>"#);
    let error = Appearance::bind(&builder, open()).unwrap_err();
    assert_eq!(
        error.problems(),
        ["`dark_mode` is a GtkLabel, which has no property `active`"]
    );

    let error = Appearance::bind(&crate::builder(""), open()).unwrap_err();
    assert_eq!(error.problems(), ["no object `dark_mode`"]);
}

const APP_ID: &str = "org.example.Configured";

#[bind_all(
    inline = r#"<interface><object class="GtkCheckButton" id="dark"/></interface>"#,
    schema = "tests/behaviour/data/configured.gschema.xml.in",
    schema_id = APP_ID
)]
#[bind_setting(dark, dark.active)]
struct Configured;

const WINDOW_ID: &str = "org.example.Configured.window";

#[bind_all(
    inline = r#"<interface><object class="GtkCheckButton" id="large"/></interface>"#,
    schema = "tests/behaviour/data/configured.gschema.xml.in",
    schema_id = WINDOW_ID
)]
// Both schemas have the first key.
#[bind_setting(dark, large.sensitive)]
#[bind_setting(maximized, large.active)]
struct ConfiguredWindow;

#[bind_core::test]
fn a_schema_with_a_placeholder_for_its_id_works_before_it_is_installed() {
    assert!(Configured::inflate().dark.is_active());
    assert!(ConfiguredWindow::inflate().large.is_active());
}

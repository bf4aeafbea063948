//! Where a template's text is found, in crates that are built as a user's would be.

use std::process::Command;

use bind_tests::Scratch;

/// A program that prints the text of its template's label.
fn program(attribute: &str, more: &str) -> String {
    let accessible = if cfg!(feature = "newest") {
        "gtk::Accessible,"
    } else {
        ""
    };
    format!(
        r#"use gtk::{{gio, glib, subclass::prelude::*}};

#[derive(Default, bind_core::CompositeTemplate)]
#[template({attribute})]
pub(crate) struct Imp {{
    #[template_child]
    label: TemplateChild<gtk::Label>,
}}

#[glib::object_subclass]
impl ObjectSubclass for Imp {{
    const NAME: &'static str = "Sign";
    type Type = Sign;
    type ParentType = gtk::Box;

    fn class_init(klass: &mut Self::Class) {{
        klass.bind_template();
    }}

    fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {{
        obj.init_template();
    }}
}}

impl ObjectImpl for Imp {{}}
impl WidgetImpl for Imp {{}}
impl BoxImpl for Imp {{}}

glib::wrapper! {{
    pub(crate) struct Sign(ObjectSubclass<Imp>) @extends gtk::Box, gtk::Widget,
        @implements {accessible} gtk::Buildable, gtk::ConstraintTarget;
}}

pub(crate) fn main() {{
    gtk::init().unwrap();
    if let Ok(resources) = gio::Resource::load("made.gresource") {{
        gio::resources_register(&resources);
    }}
    print!("{{}}", glib::Object::new::<Sign>().imp().label.label());
}}
{more}"#
    )
}

fn template(text: &str) -> String {
    let label = format!(
        r#"<object class="GtkLabel" id="label"><property name="label">{text}</property></object>"#
    );
    format!(
        r#"<interface><template class="Sign" parent="GtkBox"><child>{label}</child></template></interface>"#
    )
}

fn list(file: &str) -> String {
    format!(
        r#"<gresources><gresource prefix="/org/example"><file alias="sign.ui">{file}</file></gresource></gresources>"#
    )
}

fn messages(app: &Scratch) -> String {
    String::from_utf8(app.cargo(&["check", "--quiet"]).stderr).unwrap()
}

const RUN: &[&str] = &["run", "--quiet"];
const RESOURCE: &str = r#"resource = "/org/example/sign.ui""#;

#[bind_core::test]
fn a_file_is_relative_to_its_rust_file_and_an_edit_rebuilds() {
    let app = Scratch::new("template-file");
    app.write("src/main.rs", "mod widgets;\nuse widgets::main;")
        .write(
            "src/widgets/mod.rs",
            program(r#"file = "../../ui/sign.ui""#, ""),
        )
        .write("ui/sign.ui", format!("\u{feff}{}\r\n", template("first")));
    assert_eq!(app.succeeds(RUN), "first");

    app.write(
        "ui/sign.ui",
        template("second").replace("id=\"label", "id=\"lable"),
    );
    assert!(messages(&app).starts_with("error: no id `label` in ui/sign.ui"));
}

#[bind_core::test]
fn a_resource_that_the_build_cannot_read_runs_as_before_with_one_warning() {
    let app = Scratch::new("template-unseen");
    app.write("src/main.rs", program(RESOURCE, ""))
        .write("made.ui", template("made later"))
        .write("made.xml", list("made.ui"));
    let compiled = Command::new("glib-compile-resources")
        .arg("made.xml")
        .current_dir(app.folder())
        .status();
    assert!(compiled.unwrap().success());

    let output = app.cargo(RUN);
    let warnings = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.stdout, b"made later", "{warnings}");
    assert_eq!(warnings.matches("warning: ").count(), 1, "{warnings}");
    assert!(
        warnings.contains("name the file with `file = "),
        "{warnings}"
    );

    app.write(
        "src/main.rs",
        program(&format!("{RESOURCE}, allow(unchecked)"), ""),
    );
    assert_eq!(messages(&app), "");

    app.write("src/main.rs", program(RESOURCE, ""))
        .write("app.gresource.xml", list("sign.ui"))
        .write("sign.ui", template("@APP_NAME@"));
    assert!(messages(&app).contains("sign.ui holds `@APP_NAME@`"));
}

#[bind_core::test]
fn blueprint_is_taken_from_a_file_a_string_and_a_resource() {
    let blueprint = |text: &str| {
        format!("using Gtk 4.0;\ntemplate $Sign : Box {{ Label label {{ label: \"{text}\"; }} }}\n")
    };
    let app = Scratch::new("template-blueprint");
    app.write("data/app.gresource.xml.in", list("listed.ui"))
        .write("data/listed.blp", blueprint("resource"))
        .write("data/sign.blp", blueprint("file"));
    if Command::new("blueprint-compiler")
        .arg("--version")
        .output()
        .is_err()
    {
        // The application's own build may have a compiler that is not on the `PATH`.
        let warning = messages(app.write("src/main.rs", program(RESOURCE, "")));
        assert!(
            warning.starts_with("warning: ") && !warning.contains("error"),
            "{warning}"
        );
        assert!(
            warning.contains("`blueprint-compiler` is not installed"),
            "{warning}"
        );
        return;
    }
    let string = format!("string = {:?}", blueprint("string"));
    for (attribute, text) in [
        (r#"file = "data/sign.blp""#, "file"),
        (&string, "string"),
        (RESOURCE, "resource"),
    ] {
        assert_eq!(
            app.write("src/main.rs", program(attribute, ""))
                .succeeds(RUN),
            text
        );
    }
}

#[test]
fn the_generated_code_passes_the_strictest_lints_under_another_name_for_gtk() {
    let more = r#"
#[bind_core::template_callbacks]
impl Imp {
    #[template_callback]
    fn text(&self, #[rest] values: &[glib::Value]) -> String {
        format!("{} {}", self.label.label(), values.len())
    }

    #[template_callback]
    async fn later(&self, label: gtk::Label) {
        glib::timeout_future_seconds(1).await;
        label.set_label("later");
    }
}

#[bind_core::handlers]
impl Imp {
    #[on_click(label)]
    fn clear(&self) {
        self.label.set_label("");
    }
}
"#;
    let lints = "#![forbid(unsafe_code)]\n#![deny(clippy::pedantic, rust_2018_idioms, unused_qualifications, unused_results)]\n";
    let source = program(r#"file = "sign.ui""#, more).replace("gtk::", "toolkit::");
    Scratch::with_gtk_as("template-strict", "toolkit")
        .write("src/main.rs", format!("{lints}{source}"))
        .write("src/sign.ui", template("strict"))
        .succeeds(&["clippy", "--", "--deny", "warnings"]);
}

#[test]
fn the_manual_shows_the_handlers_of_the_example() {
    let read = |path| std::fs::read_to_string(bind_tests::workspace().join(path)).unwrap();
    let (page, example) = (
        read("docs/migration.md"),
        read("examples/src/bin/drop_in/window.rs"),
    );
    let added = page.lines().skip_while(|line| *line != "+#[handlers]");
    let added: Vec<_> = added
        .map_while(|line| line.strip_prefix('+'))
        .map(str::trim)
        .collect();
    let example: Vec<_> = example.lines().map(str::trim).collect();

    assert!(added.len() > 2 && example.windows(added.len()).any(|lines| lines == added));
}

//! A change to a file that a macro has read, and to nothing else, is seen by the next build.

use bind_tests::Scratch;

const PROGRAM: &str = r#"
use bind_core::prelude::*;

#[derive(BindView)]
#[layout("ui files/by path.ui")]
struct ByPath {
    #[bind_view]
    title: gtk::Label,
}

#[derive(BindView)]
#[layout(resource = "/org/example/listed.ui")]
struct ByResource {
    #[bind_view]
    title: gtk::Label,
}

fn main() {
    println!("{} {}", ByPath::inflate().title.label(), ByResource::inflate().title.label());
}
"#;

fn label(id: &str, text: &str) -> String {
    format!(
        r#"<interface><object class="GtkLabel" id="{id}"><property name="label">{text}</property></object></interface>"#
    )
}

fn list(file: &str) -> String {
    format!(
        r#"<gresources><gresource prefix="/org/example"><file alias="listed.ui">{file}</file></gresource></gresources>"#
    )
}

#[test]
fn editing_only_a_layout_or_a_resource_list_rebuilds() {
    let app = Scratch::new("rebuilds");
    app.write("src/main.rs", PROGRAM)
        .write("ui files/by path.ui", label("title", "one"));
    app.write("data/app.gresource.xml", list("a.ui"))
        .write("data/a.ui", label("title", "a"))
        .write("data/b.ui", label("title", "b"));
    assert_eq!(app.succeeds(&["run", "--quiet"]), "one a\n");

    // As an editor on Windows saves it.
    app.write(
        "ui files/by path.ui",
        format!(
            "\u{feff}\r\n<?xml version=\"1.0\"?>\r\n{}\r\n",
            label("title", "twö \"{}\\")
        ),
    );
    assert_eq!(app.succeeds(&["run", "--quiet"]), "twö \"{}\\ a\n");

    app.write("data/app.gresource.xml", list("b.ui"));
    assert!(app.succeeds(&["run", "--quiet"]).ends_with(" b\n"));

    app.write("ui files/by path.ui", label("heading", "three"));
    let errors = String::from_utf8(app.cargo(&["build"]).stderr).unwrap();
    assert!(
        errors.contains("no id `title` in ui files/by path.ui"),
        "{errors}"
    );
}

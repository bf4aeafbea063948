//! With its paths remapped, a program holds no path of the machine that built it.

use std::{fs, os::unix::fs::symlink};

use bind_tests::{Scratch, target_folder};

const PROGRAM: &str = r#"
use bind_core::{CompositeTemplate, prelude::*};
use gtk::{glib, prelude::*, subclass::prelude::*};

#[derive(BindView)]
#[layout(resource = "/app/view.ui", schema = "ROOT/data/app.gschema.xml")]
struct Listed {
    #[bind_resource("ROOT/data/style.css")]
    _style: gtk::CssProvider,
    #[bind_setting(dark)]
    _dark: State<bool>,
}

#[derive(BindView)]
#[layout("ROOT/data/absolute.ui")]
struct Absolute;

#[derive(BindView)]
#[layout(inline = "<interface><object class='GtkBox'/></interface>")]
struct Inline;

TEMPLATES

fn main() {
    drop((Listed::inflate(), Absolute::inflate(), Inline::inflate()));
    let _ = [resource::Row::static_type(), beside::Row::static_type(), linked::Row::static_type(), generated::Row::static_type()];
}
"#;

const TEMPLATE: &str = r#"
use super::*;
#[derive(Default, CompositeTemplate)]
#[template(SOURCE)]
pub struct Imp {}
#[glib::object_subclass]
impl ObjectSubclass for Imp {
    const NAME: &str = "Row";
    type Type = Row;
    type ParentType = gtk::Widget;
    fn class_init(class: &mut Self::Class) { class.bind_template(); }
    fn instance_init(object: &glib::subclass::InitializingObject<Self>) { object.init_template(); }
}
impl ObjectImpl for Imp {}
impl WidgetImpl for Imp {}
glib::wrapper! {
    pub struct Row(ObjectSubclass<Imp>) @extends gtk::Widget, @implements gtk::Buildable, gtk::ConstraintTarget;
}
"#;

#[test]
fn no_way_to_name_a_file_leaves_its_folder_in_the_binary() {
    // A Meson project, with its crate in `app` and its layouts outside that.
    let project = Scratch::new("paths");
    let root = project.folder().to_str().unwrap();
    let manifest = fs::read_to_string(project.folder().join("Cargo.toml")).unwrap();
    // Live reload has to know where the files are.
    project.write("app/Cargo.toml", manifest.replace(", \"live\"", ""));
    fs::rename(
        format!("{root}/Cargo.lock"),
        format!("{root}/app/Cargo.lock"),
    )
    .unwrap();
    fs::remove_file(format!("{root}/Cargo.toml")).unwrap();
    project.write("meson.build", "project('app')");
    project.write("data/style.css", "label { color: red; }");
    project.write(
        "data/app.gschema.xml",
        "<schemalist><schema id='org.example.App' path='/app/'>\
        <key name='dark' type='b'><default>false</default></key></schema></schemalist>",
    );
    project.write(
        "data/app.gresource.xml",
        "<gresources><gresource prefix='/app'><file>view.ui</file><file>resource.ui</file></gresource></gresources>",
    );
    for name in ["view", "absolute"] {
        project.write(
            &format!("data/{name}.ui"),
            "<interface><object class='GtkBox'/></interface>",
        );
    }
    let mut modules = String::new();
    for (name, folder, source) in [
        ("resource", "app/src", "resource = \"/app/resource.ui\""),
        ("beside", "app/src", "file = \"../../data/beside.ui\""),
        ("linked", "app/src", "file = \"link/linked.ui\""),
        ("generated", "data", "file = \"generated.ui\""),
    ] {
        project.write(
            &format!("data/{name}.ui"),
            "<interface><template class='Row' parent='GtkWidget'/></interface>",
        );
        project.write(
            &format!("{folder}/{name}.rs"),
            TEMPLATE.replace("SOURCE", source),
        );
        modules += &format!("#[path = \"ROOT/{folder}/{name}.rs\"] mod {name};\n");
    }
    project.write(
        "app/src/main.rs",
        PROGRAM.replace("TEMPLATES", &modules).replace("ROOT", root),
    );
    symlink(format!("{root}/data"), format!("{root}/app/src/link")).unwrap();

    let remap = format!("--remap-path-prefix={root}=project");
    project.succeeds(&["rustc", "--manifest-path", "app/Cargo.toml", "--", &remap]);
    let binary = fs::read(target_folder().join("debug/paths")).unwrap();
    let binary = String::from_utf8_lossy(&binary);
    let leaks = binary
        .match_indices("scratch/paths")
        .map(|it| binary[it.0..].chars().take(40).collect());
    assert_eq!(Vec::<String>::from_iter(leaks), [""; 0]);
    for name in [
        "../data/view.ui",
        "../data/resource.ui",
        "project/data/absolute.ui",
        "src/link/linked.ui",
        "project/data/style.css",
    ] {
        assert!(binary.contains(name), "messages cannot name {name}");
    }
}

//! A layout against the source of its whole package: each mistake, and what only looks like it.

mod actions;
mod classes;
mod names;
mod reach;

use std::fs;

use bind_codegen::{Package, check_in_package};
use bind_layout::{Layout, Options};
use tempfile::TempDir;

/// What is said of `view.ui`, one line for each report. The package is a program with no
/// dependencies, unless the `others` say otherwise.
fn reports(objects: &str, rust: &str, others: &[(&str, &str)]) -> String {
    let folder = TempDir::new().unwrap();
    let folder = &folder.path().canonicalize().unwrap();
    let xml = format!("<interface>{objects}</interface>");
    let is_library = others.iter().any(|it| it.0 == "src/lib.rs");
    let own = [
        ("Cargo.toml", "package.name = 'app'"),
        ("view.ui", &xml),
        (
            if is_library {
                "src/view.rs"
            } else {
                "src/main.rs"
            },
            rust,
        ),
    ];
    for (name, text) in own.iter().chain(others) {
        let file = folder.join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    let layout = Layout::from_text(&xml, "view.ui", None).unwrap();
    let (file, package) = (folder.join("view.ui"), Package::read(folder));
    let found = check_in_package(&layout, &file, &package, &Options::default(), folder);
    let line = |it: &bind_layout::Diagnostic| {
        let (place, help) = (&it.place, it.help.as_deref().unwrap_or_default());
        format!(
            "{}:{} {}[{}] {}; {help}\n",
            place.path, place.line, it.severity, it.name, it.message
        )
    };
    found.iter().map(line).collect()
}

#[track_caller]
fn assert_says(said: &str, parts: &[&str]) {
    let is_one = said.lines().count() == 1;
    assert!(
        is_one && parts.iter().all(|it| said.contains(it)),
        "expected {parts:?} in:\n{said}"
    );
}

fn object(class: &str, contents: &str) -> String {
    format!(r#"<object class="{class}">{contents}</object>"#)
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<property name="{name}">{value}</property>"#)
}

fn child(object: &str) -> String {
    format!("<child>{object}</child>")
}

fn button(action: &str) -> String {
    object("GtkButton", &property("action-name", action))
}

/// A subclass whose `NAME` and Rust type are `name`, in a module of its own.
fn subclass(name: &str, fields: &str, members: &str, overrides: &str) -> String {
    format!(
        r#"mod {module} {{
            #[derive(glib::Properties)] #[properties(wrapper_type = {name})] pub struct Imp{name} {{ {fields} }}
            impl ObjectSubclass for Imp{name} {{ const NAME: &'static str = "{name}"; type Type = {name}; {members} }}
            #[glib::derived_properties] impl ObjectImpl for Imp{name} {{ {overrides} }}
            glib::wrapper! {{ pub struct {name}(ObjectSubclass<Imp{name}>); }}
        }}"#,
        module = name.to_lowercase(),
    )
}

/// As in an editor, where the macros stay loaded.
#[test]
fn one_process_sees_each_file_that_is_added_edited_or_removed() {
    let folder = TempDir::new().unwrap();
    let xml = format!("<interface>{}</interface>", button("app.quit"));
    let layout = Layout::from_text(&xml, "view.ui", None).unwrap();
    let is_clean = || {
        let (folder, options) = (folder.path(), Options::default());
        check_in_package(&layout, folder, &Package::read(folder), &options, folder).is_empty()
    };
    let define = |file, name| {
        fs::write(
            folder.path().join(file),
            format!("\u{feff}fn f() {{\r\nSimpleAction::new({name:?}, None)\r\n}}"),
        )
        .unwrap();
    };
    define("a.rs", "quti");
    assert!(!is_clean());
    define("b.rs", "quit");
    assert!(is_clean());
    define("b.rs", "open");
    assert!(!is_clean());
    define("b.rs", "quit");
    fs::remove_file(folder.path().join("b.rs")).unwrap();
    assert!(!is_clean());
}

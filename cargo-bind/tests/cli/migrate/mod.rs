//! `cargo bind migrate`. The `projects` tests build both sides of `every-import.diff`.

mod manifests;
mod sides;

use crate::{Folder, Run};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::{fs, path::Path};

const MANIFEST: &str = r#"=== Cargo.toml
 [package]
 name = "app"
 edition = "2024"
 [dependencies]
+bind-core = { SOURCE }
 gtk = { package = "gtk4", version = "0.11" }
"#;

const LIBRARY: &str =
    "=== src/lib.rs\n-use gtk::CompositeTemplate;\n+use bind_core::CompositeTemplate;\n";

impl Folder {
    fn before(diff: &str) -> Self {
        let files = sides::files(diff, '-');
        Self::with(&Vec::from_iter(files.iter().map(|it| (it.0, &*it.1))))
    }

    #[track_caller]
    fn assert_is(&self, diff: &str, side: char) {
        let core = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("bind-core");
        for (name, text) in sides::files(diff, side) {
            let found = fs::read_to_string(self.0.path().join(name)).unwrap();
            let expected = text.replace("SOURCE", &format!("path = {core:?}"));
            assert!(
                found == expected,
                "{name} is:\n{found}\nand not:\n{expected}"
            );
        }
    }
}

/// Runs the command twice, and returns the first run.
#[track_caller]
fn migrates(diff: &str, arguments: &[&str]) -> Run {
    let (folder, arguments) = (Folder::before(diff), [&["migrate"], arguments].concat());
    let first = folder.run(&arguments);
    assert_eq!(first.code, 0, "{}", first.err);
    folder.assert_is(diff, '+');
    let second = folder.run(&arguments);
    assert_eq!((second.code, &*second.out), (0, ""), "{}", second.err);
    folder.assert_is(diff, '+');
    first
}

#[track_caller]
fn refuses(folder: &Folder, diff: &str, reason: &str) {
    let count = || {
        ignore::WalkBuilder::new(folder.0.path())
            .hidden(false)
            .build()
            .count()
    };
    let (before, run) = (count(), folder.run(&["migrate"]));
    assert!(run.code == 2 && run.err.contains(reason), "{}", run.err);
    folder.assert_is(diff, '-');
    assert_eq!(count(), before);
}

fn every_import() -> String {
    let manifest = MANIFEST.replace(
        "+bind-core = { SOURCE }",
        concat!(
            " adw = { package = \"libadwaita\", version = \"0.9\" }\n",
            "+bind-core = { SOURCE, features = [\"adw\"] }"
        ),
    );
    manifest + include_str!("every-import.diff")
}

#[test]
fn every_way_to_name_the_macros_is_swapped() {
    let run = migrates(&every_import(), &[]);
    assert_eq!(
        run.out,
        "Cargo.toml\nsrc/deps.rs\nsrc/elsewhere.rs\nsrc/lib.rs\n"
    );
    assert_eq!(run.err, "Changed 4 files\n");
}

#[test]
fn line_ends_and_byte_order_marks_stay() {
    let windows = every_import()
        .replace('\n', "\r\n")
        .replace(".rs\r", ".rs")
        .replace(".ui\r", ".ui");
    migrates(
        &windows.replace("Cargo.toml\r\n ", "Cargo.toml\n \u{feff}"),
        &[],
    );
    let mixed = MANIFEST
        .replace("]\n", "]\r\n")
        .replace(" }\n", " }\r\n")
        .trim_end()
        .to_owned();
    let source = "=== src/lib.rs\n-\u{feff}use gtk::{gdk, CompositeTemplate};\r\n\
        +\u{feff}use bind_core::CompositeTemplate;\r\n+use gtk::gdk;\r\n // é\n";
    migrates(&(mixed + source), &[]);
}

#[test]
fn comments_among_the_names_stay() {
    let source = "=== src/lib.rs
+use bind_core::{CompositeTemplate, template_callbacks};
 use gtk::{
-\tCompositeTemplate, // For rows.
-\tgdk /* keys */,
-\ttemplate_callbacks
+\t// For rows.
+\tgdk /* keys */
 };
-fn f() { use gtk::{ gio, CompositeTemplate }; }
+fn f() { use bind_core::CompositeTemplate; use gtk::gio; }
";
    migrates(&format!("{MANIFEST}{source}"), &[]);
}

#[test]
fn every_program_is_swapped_and_so_is_a_file_that_no_module_names() {
    let swapped = |file| LIBRARY.replace("src/lib.rs", file);
    let files = [
        "src/bin/a.rs",
        "examples/b.rs",
        "tests/c/inner/d.rs",
        "src/included.rs",
    ];
    let diff = MANIFEST.to_owned()
        + &files.map(swapped).concat()
        + "=== tests/c/main.rs
 mod generated;
 mod inner { mod d; }
=== src/main.rs
 #[macro_use] extern crate gtk;
-#[derive(CompositeTemplate)] struct A;
+#[derive(bind_core::CompositeTemplate)] struct A;
=== build.rs
 use gtk::CompositeTemplate;
";
    migrates(&diff, &[]);
}

#[test]
fn what_is_not_gtks_stays() {
    let diff = MANIFEST.replace("+bind-core = { SOURCE }", " other = \"1\"")
        + "=== src/lib.rs
 mod gtk { pub struct CompositeTemplate; pub use super::*; }
 pub use self::gtk::{CompositeTemplate, *};
 fn template_callbacks() {}
 #[derive(other::CompositeTemplate)] struct A;
 use gtk::{half, typed
";
    let run = migrates(&diff, &[]);
    assert!(
        run.err
            .starts_with("warning: src/lib.rs:4: this `CompositeTemplate` comes from"),
        "{}",
        run.err
    );
    assert!(run.err.contains("Nothing to change"));
}

#[test]
fn a_dry_run_prints_a_diff_and_writes_nothing() {
    let diff = format!("{MANIFEST}{LIBRARY}");
    let folder = Folder::before(&diff);
    let run = folder.run(&["migrate", "--dry-run", "Cargo.toml"]);
    let end = "+++ src/lib.rs\n@@ -1 +1 @@\n-use gtk::CompositeTemplate;\n+use bind_core::CompositeTemplate;\n";
    assert!(
        run.out.ends_with(end) && run.out.contains("+bind-core = "),
        "{}",
        run.out
    );
    assert_eq!((run.code, &*run.err), (0, "Would change 2 files\n"));
    folder.assert_is(&diff, '-');
    assert!(!folder.0.path().join("Cargo.lock").exists());
}

#[test]
fn links_and_permissions_stay() {
    let diff = format!(
        "{MANIFEST}{}=== src/main.rs\n mod a;\n",
        LIBRARY.replace("src/lib", "shared")
    );
    let folder = Folder::before(&diff);
    let link = folder.0.path().join("src/a.rs");
    symlink("../shared.rs", &link).unwrap();
    fs::set_permissions(&link, PermissionsExt::from_mode(0o664)).unwrap();
    assert_eq!(folder.run(&["migrate"]).code, 0);
    folder.assert_is(&diff, '+');
    assert!(link.is_symlink());
    assert_eq!(link.metadata().unwrap().permissions().mode() & 0o777, 0o664);
}

#[test]
fn an_error_changes_no_file() {
    let diff = format!("{MANIFEST}{LIBRARY}");
    let folder = Folder::before(&diff);
    let other = folder.0.path().join("src/main.rs");
    fs::write(&other, b"// \xe9").unwrap();
    refuses(&folder, &diff, "cannot read src/main.rs: ");
    fs::write(&other, "use gtk::template_callbacks;").unwrap();
    fs::set_permissions(&other, PermissionsExt::from_mode(0o444)).unwrap();
    refuses(&folder, &diff, "cannot write src/main.rs: it is read-only");

    for (old, new, reason) in [
        (
            "0.11",
            "0.9",
            "`app` uses gtk4 ^0.9, but bind needs gtk4 0.11",
        ),
        (
            "version = \"0.11\"",
            "git = \"file:///gtk\"",
            "gtk4 from Git",
        ),
        ("[package]", "[package", "Cargo cannot read "),
        (
            "+bind-core = { SOURCE }",
            " b = { package = \"bind-core\", version = \"0.1\" }",
            "renames",
        ),
    ] {
        let diff = diff.replace(old, new);
        refuses(&Folder::before(&diff), &diff, reason);
    }
    let run = folder.run(&["migrate", "src"]);
    assert!(
        run.code == 2 && run.err.contains("found no Cargo.toml at src"),
        "{}",
        run.err
    );
}

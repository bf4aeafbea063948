//! What is too new depends on the installed GTK, so no snapshot can hold it.

use std::{fs, os::unix::fs::PermissionsExt, process::Command, time::SystemTime};

use bind_layout::{Options, Version};
use bind_tests::Scratch;

const PROGRAM: &str = r##"
use bind_core::prelude::*;

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkButton"/></interface>"#)]
struct Page;

#[handlers]
impl Page {
    #[on("notify::can-shrink")]
    fn shrunk(&self) {}
}

fn main() {}
"##;

#[test]
fn a_handler_is_refused_only_where_gtk_is_too_old_for_it() {
    let output = Scratch::new("versions")
        .write("src/main.rs", PROGRAM)
        .cargo(&["check"]);
    let errors = String::from_utf8_lossy(&output.stderr);
    let is_too_old = Options::installed().gtk < Version::new(4, 12);
    assert_eq!(output.status.success(), !is_too_old, "{errors}");
    assert_eq!(
        errors.contains("`notify::can-shrink` needs GTK 4.12"),
        is_too_old,
        "{errors}"
    );
}

#[test]
fn headers_of_sections_are_refused_only_where_gtk_is_too_old_for_them() {
    let program = r##"
use bind_core::prelude::*;

#[bind_all(inline = r#"<interface><object class="GtkListView" id="list"/></interface>"#)]
struct Page {
    #[bind_rows(list, Name, header = Name)]
    names: Listing<String>,
}

#[bind_all(inline = r#"<interface><object class="GtkLabel"/></interface>"#)]
struct Name;

impl Row for Name {
    type Item = String;
}

fn main() {}
"##;
    let output = Scratch::new("sections")
        .write("src/main.rs", program)
        .cargo(&["check"]);
    let errors = String::from_utf8_lossy(&output.stderr);
    let is_too_old = Options::installed().gtk < Version::new(4, 12);
    assert_eq!(output.status.success(), !is_too_old, "{errors}");
    let is_explained = errors.contains("a header for sections needs GTK 4.12");
    assert_eq!(is_explained, is_too_old, "{errors}");
}

#[test]
fn a_crate_is_held_to_the_gtk_that_it_states() {
    let app = Scratch::new("stated-version");
    let program = PROGRAM.replace("GtkButton", "GtkPicture");
    app.write("src/main.rs", program.replace("can-shrink", "content-fit"));
    app.succeeds(&["check"]);

    // Only the manifest changes, which by itself makes Cargo compile nothing.
    let manifest = fs::read_to_string(app.folder().join("Cargo.toml")).unwrap();
    for (line, says) in [
        ("gtk = '4.6'", "needs GTK 4.8, but the crate targets 4.6"),
        ("gtk = 4.6", "`gtk` needs a version in quotes"),
    ] {
        app.write(
            "Cargo.toml",
            format!("{manifest}\n[package.metadata.bind]\n{line}"),
        );
        let errors = String::from_utf8(app.cargo(&["check"]).stderr).unwrap();
        assert!(errors.contains(says), "{errors}");
    }
}

/// Only the crate's own compiler gets other variables, so that nothing else is built again.
#[test]
fn the_version_is_asked_for_at_each_build_and_for_its_target() {
    let app = Scratch::new("upgraded-version");
    let host = Command::new("rustc")
        .args(["--print", "host-tuple"])
        .output()
        .unwrap()
        .stdout;
    let host = String::from_utf8(host).unwrap().trim().replace('-', "_");
    let folder = app.folder().display();
    let wrapper = app.folder().join("wrapper");
    app.write(
        "wrapper",
        format!("#!/bin/sh\nPKG_CONFIG_PATH_{host}='{folder}' exec \"$@\"\n"),
    );
    fs::set_permissions(&wrapper, fs::Permissions::from_mode(0o755)).unwrap();
    let setting = format!("build.rustc-workspace-wrapper={wrapper:?}");
    let check_on = |version: &str| {
        app.write(
            "gtk4.pc",
            format!("Name: GTK\nDescription:\nVersion: {version}\n"),
        );
        // Package managers give a file the time at which the package was made.
        let file = fs::File::open(app.folder().join("gtk4.pc")).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        app.cargo(&["check", "--config", &setting])
    };
    app.write("src/main.rs", PROGRAM);
    let errors = String::from_utf8(check_on("4.10.1").stderr).unwrap();
    assert!(errors.contains("the version here is 4.10"), "{errors}");

    let output = check_on("4.12.0");
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{said}");
}

//! One program, built on our macros and on gtk4-rs's, with nothing changed but its imports.

mod program;

use std::{fs, path::Path, process::Command};

use bind_tests::Scratch;

const MAIN: &str = r#"
#[macro_use]
mod support;
mod program;

fn main() {
    gtk::init().unwrap();
    print!("{}", program::transcript(std::path::Path::new("parity.gresource")));
}
"#;

#[bind_core::test]
fn both_macros_give_the_same_widgets_and_the_same_calls() {
    let here = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/template/parity");
    let read = |name: &str| fs::read_to_string(here.join(name)).unwrap();
    let scratch = Scratch::new("template-parity");
    let program = read("program.rs").replace("use bind_core::{", "use gtk::{");
    assert!(!program.contains("bind_core"));
    let newest = cfg!(feature = "newest").to_string();
    let support = read("../support.rs").replace(r#"feature = "newest""#, &newest);
    scratch
        .write("src/main.rs", MAIN)
        .write("src/program.rs", program)
        .write("src/support.rs", support)
        .write("src/card.ui", read("card.ui"));
    let resources = scratch.folder().join("parity.gresource");
    let compiled = Command::new("glib-compile-resources")
        .current_dir(&here)
        .args(["parity.gresource.xml", "--target"])
        .arg(&resources)
        .status();
    assert!(compiled.unwrap().success());

    let ours = program::transcript(&resources);
    let theirs = scratch.succeeds(&["run", "--quiet"]);

    assert_eq!(ours, theirs, "\nours:\n{ours}\ntheirs:\n{theirs}");
    let calls = ours.lines().filter(|line| line.starts_with("call "));
    assert_eq!(calls.count(), 22, "{ours}");
}

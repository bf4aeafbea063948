//! A process has one language, so the German test runs in a process of its own.

use super::*;
use std::env;
use std::process::Command;

#[bind_core::test]
#[ignore = "the test below runs it, in German"]
fn in_german() {
    crate::load_translations().unwrap();
    let (_folder, file) = data_folder();
    write_samples(&file, 2);
    run(&file, |window| {
        find_label(window, "Kontakt auswählen"); // from a layout
        find_label(window, "2 Kontakte"); // from Rust
    });
}

#[test]
fn layouts_and_code_speak_the_language_of_the_user() {
    // gettext translates nothing in the C locale, and a test machine may have no other.
    let locales = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("/usr/lib/locale/C.utf8", locales.path().join("de_DE.UTF-8"))
        .unwrap();
    let output = Command::new(env::current_exe().unwrap())
        .args(["translation::in_german", "--ignored"])
        .env("LOCPATH", locales.path())
        .env("LC_ALL", "de_DE.UTF-8")
        .env("LANGUAGE", "de")
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("ok. 1 passed"), "{report}");
}

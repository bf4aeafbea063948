//! Layouts of applications that ship get no error, but for those that are real.

use crate::Folder;
use serde_json::Value;
use std::{env, io::Write, path::Path};

/// The file and the name of each real error.
const REAL: [(&str, &str); 3] = [
    // GTK logs a critical for a `<layout>` in a box.
    (
        "apps/euphonica/src/gtk/library/discography-year.ui",
        "layout",
    ),
    // libadwaita logs a critical for a `visible-child` that is not a page, but inside one.
    ("compiled/spot/src/window.ui", "reference"),
    // The second child of a status page replaces the first.
    (
        "compiled/workbench-demos/src/Stack/main.ui",
        "too-many-children",
    ),
];

#[test]
fn the_corpus_gives_no_false_error() {
    let Ok(corpus) = env::var("BIND_CORPUS") else {
        return writeln!(std::io::stderr(), "skipped: BIND_CORPUS is not set").unwrap();
    };
    // The corpus holds each Blueprint compiled too, so the compiler is kept out of reach.
    let arguments = [
        "check", &corpus, "--gtk", "4.22", "--adw", "1.9", "--format", "json",
    ];
    let found: Vec<Value> =
        serde_json::from_str(&Folder::with(&[]).run_with(&[("PATH", "")], &arguments).out).unwrap();
    let errors = found
        .iter()
        .filter(|it| it["severity"] == "error" && it["name"] != "blueprint-compiler");
    let errors: Vec<_> = errors
        .map(|it| {
            (
                Path::new(it["path"].as_str().unwrap())
                    .strip_prefix(&corpus)
                    .unwrap(),
                it["name"].as_str().unwrap(),
            )
        })
        .collect();
    assert_eq!(errors, REAL.map(|(path, name)| (Path::new(path), name)));
}

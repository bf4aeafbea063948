//! `cargo bind check`.

use crate::{Folder, layout};
use serde_json::{Value, json};

#[test]
fn folders_are_searched_and_gitignore_is_honoured() {
    let wrong = layout("GtkBox", "spacing", "wide");
    let folder = Folder::with(&[
        (".gitignore", "/build"),
        ("build/a.ui", &wrong),
        ("my ui/b.ui", &wrong),
        ("c.xml", &wrong),
    ]);
    let run = folder.run(&["check", "--format", "short"]);
    assert_eq!(
        run.out,
        "my ui/b.ui:3:26: error: `wide` is not a whole number; write one like `12` [value]\n"
    );
    assert_eq!(run.code, 1);
    let named = folder.run(&[
        "check",
        "--format",
        "short",
        "build/a.ui",
        "c.xml",
        "./c.xml",
    ]);
    assert_eq!(named.out.lines().count(), 2);
}

#[test]
fn a_warning_does_not_fail_and_can_be_silenced() {
    let folder = Folder::with(&[("a.ui", &layout("GtkBox", "spacing", "6px"))]);
    let run = folder.run(&["check", "--gtk", "4.8", "--adw", "1.2"]);
    assert!(
        run.out
            .starts_with("warning[trailing-text]: GTK reads `6px` as `6`")
            && run.code == 0
    );
    assert_eq!(
        run.err,
        "Checked 1 layout against GTK 4.8 and libadwaita 1.2: 0 errors, 1 warning\n"
    );
    assert_eq!(folder.run(&["check", "--allow", "trailing-text"]).out, "");
}

#[test]
fn versions_decide_what_is_too_new_or_deprecated() {
    let folder = Folder::with(&[
        ("a.ui", &layout("GtkButton", "can-shrink", "1")),
        ("b.ui", &layout("GtkInfoBar", "revealed", "1")),
    ]);
    assert_eq!(folder.run(&["check", "--gtk", "4.10"]).code, 1);
    assert_eq!(folder.run(&["check", "--gtk", "4.12"]).out, "");
    assert!(
        folder
            .run(&["check", "--gtk", "4.12", "--deprecations"])
            .out
            .contains("GtkInfoBar is deprecated")
    );
}

#[test]
fn json_keeps_the_users_text_as_text() {
    let folder = Folder::with(&[("a.ui", &layout("GtkBox", "visible", "\"}\\"))]);
    let found: Value =
        serde_json::from_str(&folder.run(&["check", "--format", "json"]).out).unwrap();
    let expected = json!([{
        "path": "a.ui", "line": 3, "column": 26, "severity": "error", "name": "value",
        "message": "`\"}\\` is not a boolean", "help": "write `true` or `false`",
    }]);
    assert_eq!(found, expected);
}

#[test]
fn inflation_says_which_layouts_go_to_gtk_builder() {
    let chart = "<interface><object class='Chart'><series/></object></interface>";
    let folder = Folder::with(&[("a.ui", chart), ("b.ui", &layout("GtkBox", "spacing", "6"))]);
    assert_eq!(folder.run(&["check", "--format", "short"]).out, "");
    let run = folder.run(&["check", "--format", "short", "--inflation"]);
    assert!(
        run.out.starts_with("a.ui:1:35: note: GtkBuilder inflates")
            && run.out.contains("`<series>`")
    );
    assert_eq!((run.out.lines().count(), run.code), (1, 0));
}

#[test]
fn what_keeps_it_from_running_exits_with_2() {
    let folder = Folder::with(&[("a.blp", "using Gtk 4.0;"), ("empty/notes.txt", "")]);
    for (arguments, says) in [
        (&["check", "absent.ui"][..], "cannot read absent.ui"),
        (&["check", "empty"], "found no `.ui` or `.blp` file"),
        (&["check", "--gtk", "3.24"], "a version such as 4.8"),
        (&["check", "--allow", "everything"], "trailing-text"),
        (&["check", "a.blp"], "apt install blueprint-compiler"),
    ] {
        let run = folder.run_with(&[("PATH", "")], arguments);
        assert!(
            run.code == 2 && (run.out + &run.err).contains(says),
            "{arguments:?}"
        );
    }
}

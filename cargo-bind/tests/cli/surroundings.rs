//! `cargo bind check` among whatever else a project holds, and whoever reads its output.

use crate::{Folder, layout};
use std::{fs, io, process::Command};

#[test]
fn it_goes_on_past_what_it_cannot_read() {
    let folder = Folder::with(&[
        ("deep/a.txt", ""),
        ("z.ui", &layout("GtkBox", "spacing", "wide")),
    ]);
    // Permissions do not stop root, but a path that is too long stops everyone.
    let [deep, outer] = ["deep", "outer"].map(|name| folder.0.path().join(name));
    for _ in 0..20 {
        fs::create_dir(&outer).unwrap();
        fs::rename(&deep, outer.join("d".repeat(250))).unwrap();
        fs::rename(&outer, &deep).unwrap();
    }
    let run = folder.run(&["check", "--format", "short", "absent", "."]);
    for says in [
        "cannot read absent",
        "cannot read deep/",
        "z.ui:3:26: error",
    ] {
        assert!(run.out.contains(says), "{says}: {}", run.out);
    }
    assert_eq!(run.code, 2);
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_reported_and_fails_if_it_is_a_layout() {
    let folder = Folder::with(&[("a.ui", &layout("GtkBox", "spacing", "6"))]);
    for (link, severity, code) in [("shared", "warning", 0), ("b.ui", "error", 2)] {
        std::os::unix::fs::symlink("gone", folder.0.path().join(link)).unwrap();
        let run = folder.run(&["check", "--format", "short"]);
        let says = format!("{severity}: cannot read {link}: it is a link to gone");
        assert!(run.out.contains(&says) && run.code == code, "{}", run.out);
    }
}

#[test]
fn closed_streams_cause_no_panic() {
    let folder = Folder::with(&[("a.ui", &layout("GtkBox", "spacing", "wide"))]);
    let closed = || io::pipe().unwrap().1;
    for (arguments, code) in [
        (["check", "a.ui"], 1),
        (["check", "--gtk"], 2),
        (["scaffold", "a.ui"], 1),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-bind"));
        command.args(arguments).current_dir(folder.0.path());
        let status = command.stderr(closed()).output().unwrap().status;
        assert_eq!(status.code(), Some(code), "{arguments:?}");
        let status = command.stdout(closed()).status().unwrap();
        assert!(matches!(status.code(), Some(1 | 2)), "{arguments:?}");
    }
}

#[test]
fn a_qt_designer_file_is_skipped_unless_it_is_named() {
    let qt = "<?xml version='1.0'?><ui version='4.0'><widget class='QDialog'/></ui>";
    let folder = Folder::with(&[("qt/b.ui", qt), ("a.ui", &layout("GtkBox", "spacing", "6"))]);
    for (path, code) in [(".", 0), ("qt/b.ui", 1), ("qt", 2)] {
        let run = folder.run(&["check", path]);
        assert!(
            run.out.contains("qt/b.ui is a Qt Designer file"),
            "{}",
            run.out
        );
        assert_eq!(run.code, code, "{path}");
    }
    assert!(folder.run(&["check"]).err.starts_with("Checked 1 layout "));
}

#[test]
fn each_crate_is_held_to_the_versions_that_it_or_its_workspace_states() {
    let button = layout("GtkButton", "can-shrink", "1");
    let folder = Folder::with(&[
        (
            "Cargo.toml",
            "\u{feff}[workspace.metadata]\r\nbind = { gtk = '4.10', adw = '1.3' }\r\n",
        ),
        ("new/Cargo.toml", "[package.metadata.bind]\ngtk = \"4.14\""),
        ("new/ui/a.ui", &button),
        ("old/Cargo.toml", "[package]\nname = 'old'"),
        ("old/a.ui", &button),
    ]);
    let run = folder.run(&["check"]);
    assert!(
        run.out
            .contains("needs GTK 4.12, but the crate targets 4.10"),
        "{}",
        run.out
    );
    assert_eq!(
        run.err,
        "Checked 2 layouts against GTK 4.10 and libadwaita 1.3, or against GTK 4.14 and \
         libadwaita 1.3: 1 error, 0 warnings\n"
    );
    assert_eq!(folder.run(&["check", "--gtk", "4.12"]).code, 0);

    fs::write(
        folder.0.path().join("old/Cargo.toml"),
        "package.metadata.bind.gkt = '4.8'",
    )
    .unwrap();
    let run = folder.run(&["check"]);
    assert!(
        run.code == 2 && run.err.contains("the key `gkt` is unknown"),
        "{}",
        run.err
    );
}

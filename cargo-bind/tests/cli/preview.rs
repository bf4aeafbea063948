//! How `cargo bind preview` finds its program. That program has its own tests.

use crate::Folder;
use std::{fs, process::Command};

#[test]
fn it_says_what_to_install_until_the_previewer_is_beside_it() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = folder.path().join("cargo-bind");
    fs::hard_link(env!("CARGO_BIN_EXE_cargo-bind"), &program).unwrap();
    let run = || {
        let mut command = Command::new(&program);
        command.args([
            "bind",
            "preview",
            "a b.ui",
            "--size",
            "30x40",
            "--dark",
            "--screenshot",
            "/a.png",
        ]);
        command.env("PATH", "").output().unwrap()
    };
    let missing = run();
    let said = String::from_utf8(missing.stderr).unwrap();
    assert_eq!(missing.status.code(), Some(2));
    assert!(
        said.contains("cargo install --path bind-preview") && said.contains("libgtk-4-dev"),
        "{said}"
    );

    std::os::unix::fs::symlink("/bin/echo", folder.path().join("bind-preview")).unwrap();
    let passed = String::from_utf8(run().stdout).unwrap();
    assert_eq!(
        passed,
        "--screenshot /a.png --dark --size=30x40 -- a b.ui\n"
    );
}

#[test]
fn a_size_is_two_lengths() {
    for size in ["360", "0x10", "10x99999", "axb"] {
        let run = Folder::with(&[]).run(&["preview", "a.ui", "--size", size]);
        assert!(
            run.code == 2 && run.err.contains("such as 360x640"),
            "{}",
            run.err
        );
    }
}

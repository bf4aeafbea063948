//! What `cargo bind scaffold` prints, against the real compiler.

use crate::verdict::INSTALLED;
use bind_layout::{Diagnostic, Layout, check};
use bind_tests::{Scratch, cargo_bind, corpus, files_below, workspace};
use std::path::{Path, PathBuf};
use std::{fs, os::unix::fs::PermissionsExt, process::Command};

#[test]
fn scaffolds_of_our_own_layouts_compile() {
    let mut files = files_below(&workspace().join("tests/tests/differential/seeds"), ".ui");
    files.push(workspace().join("cargo-bind/tests/cli/sign-in.ui"));
    assert!(compile("scaffolds", &files) >= 12);
}

#[test]
fn scaffolds_of_the_corpus_compile() {
    let Some(corpus) = corpus() else { return };
    assert!(compile("corpus-scaffolds", &files_below(&corpus, ".ui")) > 0);
}

/// Builds a crate with a scaffold for each file that the derive can take, and gives their number.
fn compile(name: &str, files: &[PathBuf]) -> usize {
    let (tool, scratch) = (cargo_bind(), Scratch::new(name));
    let cargo = replaying_cargo(scratch.write("src/lib.rs", ""));
    let mut modules = String::new();
    for (index, file) in files
        .iter()
        .enumerate()
        .filter(|(_, file)| can_be_a_view(file))
    {
        let copy = format!("ui/{index}/{}", file.file_name().unwrap().to_string_lossy());
        scratch.write(&copy, fs::read(file).unwrap());
        let output = Command::new(&tool)
            .args(["scaffold", &copy])
            .env("CARGO", &cargo)
            .current_dir(scratch.folder())
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{file:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        scratch.write(&format!("src/view_{index}.rs"), output.stdout);
        modules += &format!("pub mod view_{index};\n");
    }
    assert!(
        fs::read_to_string(scratch.folder().join("answer"))
            .unwrap()
            .contains("v4_8")
    );
    scratch
        .write("src/lib.rs", &modules)
        .succeeds(&["build", "--quiet"]);
    println!(
        "{} of {} layouts have a scaffold that compiles",
        modules.lines().count(),
        files.len()
    );
    modules.lines().count()
}

fn can_be_a_view(file: &Path) -> bool {
    let layout = Layout::from_file(file, "layout", None).unwrap();
    let widgets: Vec<_> = layout.top_level_widgets().collect();
    let has_root = match layout.template() {
        Some(template) => template.is_a("GtkWidget"),
        None => widgets.len() == 1 || widgets.iter().any(|widget| widget.id.is_some()),
    };
    let needs_its_application =
        !layout.foreign_classes().is_empty() || !layout.foreign_properties().is_empty();
    has_root
        && !needs_its_application
        && !check(&layout, &INSTALLED).iter().any(Diagnostic::is_error)
}

/// Each scaffold asks Cargo the same question, so this script asks once and repeats the answer.
fn replaying_cargo(scratch: &Scratch) -> PathBuf {
    scratch.succeeds(&["tree", "--depth", "0"]);
    let script = format!(
        "#!/bin/sh\n[ -s answer ] || '{}' \"$@\" > answer\ncat answer\n",
        env!("CARGO")
    );
    let path = scratch.write("cargo", script).folder().join("cargo");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

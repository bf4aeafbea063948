//! What the test binaries share.

pub mod elements;
#[cfg(doctest)]
mod manual;
mod scratch;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use bind_layout::{Code, Diagnostic, Layout, Options};

pub use self::scratch::Scratch;

/// Parts of the names of classes that reach outside the process: for printers, files or a bus.
pub const OUTWARD: [&str; 13] = [
    "AppChooser",
    "Bookmark",
    "Directory",
    "Emoji",
    "FileChooser",
    "GtkApplication",
    "IMContext",
    "Media",
    "Mount",
    "PageSetup",
    "Print",
    "Recent",
    "Settings",
];

/// The root of this workspace.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("the tests are a member of the workspace")
}

/// The folder that this test was built in.
pub fn target_folder() -> PathBuf {
    let test = env::current_exe().expect("a test knows its own path");
    test.ancestors()
        .nth(3)
        .expect("a test is built in PROFILE/deps")
        .to_owned()
}

/// Builds the command line, and gives its path.
pub fn cargo_bind() -> PathBuf {
    let mut build = Command::new(env!("CARGO"));
    build
        .args(["build", "--quiet", "--package", "cargo-bind"])
        .current_dir(workspace());
    assert!(
        build
            .env("CARGO_TARGET_DIR", target_folder())
            .status()
            .expect("Cargo runs")
            .success()
    );
    target_folder().join("debug/cargo-bind")
}

/// The layouts of real applications, if `BIND_CORPUS` names them. Says so if it does not.
pub fn corpus() -> Option<PathBuf> {
    let corpus = env::var_os("BIND_CORPUS").map(PathBuf::from);
    if corpus.is_none() {
        // Past the test runner's capture, which would hide this from a passing run.
        std::io::Write::write_all(&mut std::io::stderr(), b"skipped: BIND_CORPUS is not set\n")
            .ok();
    }
    corpus
}

/// Why the macros would refuse a layout of the corpus on this machine, if they would.
pub fn reason_to_refuse(layout: &Layout) -> Option<&'static str> {
    static HERE: LazyLock<Options> = LazyLock::new(Options::installed);
    let has_error = |options: &Options| {
        bind_layout::check(layout, options)
            .iter()
            .any(Diagnostic::is_error)
    };
    if has_error(&Options::default()) {
        // The tests of `cargo bind check` list these, each with what GTK says of it.
        Some("has a real error")
    } else {
        has_error(&HERE).then_some("needs a newer GTK or libadwaita")
    }
}

/// Every file below `folder` whose name ends in `suffix`, sorted.
pub fn files_below(folder: &Path, suffix: &str) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut files = Vec::new();
    for path in entries.map(|entry| entry.expect("a readable folder").path()) {
        if path.is_dir() {
            files.extend(files_below(&path, suffix));
        } else if path.to_string_lossy().ends_with(suffix) {
            files.push(path);
        }
    }
    files.sort();
    files
}

/// A program that leaves its layout as it is.
#[derive(Debug)]
pub struct NoCode;

impl Code for NoCode {
    fn has_together(&self, _: &[&str]) -> bool {
        false
    }

    fn has_in_a_string(&self, _: &str) -> bool {
        false
    }
}

//! Runs `glib-compile-schemas`, and relays its errors.

use super::document::Document;
use crate::{Fault, target};
use std::hash::{BuildHasher, RandomState};
use std::{env, fs, path::Path, process::Command};

/// The compiled form of `documents`, or the first mistake in them. `None` if the compiler cannot run.
pub(super) fn compile(documents: &[Document]) -> Option<Result<Vec<u8>, Fault>> {
    let unique = RandomState::new().hash_one(0);
    let folder = env::temp_dir().join(format!("bind-schema-{unique:x}"));
    fs::create_dir(&folder).ok()?;
    let outcome = compile_in(&folder, documents);
    fs::remove_dir_all(&folder).ok();
    outcome
}

fn compile_in(folder: &Path, documents: &[Document]) -> Option<Result<Vec<u8>, Fault>> {
    // The compiler reads the files in the order of their names.
    let copy = |index: usize| format!("{index:04}.gschema.xml");
    for (index, document) in documents.iter().enumerate() {
        fs::write(folder.join(copy(index)), &document.text).ok()?;
    }
    // Without `--strict`, as at installation: it then leaves out a wrong file, and says why.
    let run = |program: String| Command::new(program).arg(folder).output().ok();
    let output = run("glib-compile-schemas".into()).or_else(|| run(outside_path()?))?;
    let report = String::from_utf8_lossy(&output.stderr);
    for (index, document) in documents.iter().enumerate() {
        // `FILE:LINE:COLUMN  MESSAGE.  This entire file has been ignored.`
        if let Some((_, complaint)) = report.split_once(&format!("{}:", copy(index))) {
            let complaint = complaint.lines().next().unwrap_or_default();
            let (line, rest) = complaint.split_once(':').unwrap_or_default();
            let rest = rest.split_once("  ").map_or(rest, |it| it.1);
            let words = rest.rsplit_once(".  ").map_or(rest, |it| it.0);
            let message = format!("{}:{line} does not compile: {words}", document.name);
            return Some(Err(Fault::error("schema", message)));
        }
    }
    fs::read(folder.join("gschemas.compiled")).ok().map(Ok)
}

/// Some systems keep the compiler outside the `PATH`, and GIO knows where.
fn outside_path() -> Option<String> {
    target::pkg_config(
        target::Platform::default(),
        &["--variable=glib_compile_schemas", "gio-2.0"],
    )
}

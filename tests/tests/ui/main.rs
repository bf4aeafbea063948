//! Every error that the macros can give, as its user reads it.
//!
//! After a change of wording, run this with `TRYBUILD=overwrite` and read the difference.

use std::{fs, os::unix::fs::symlink, path::Path};

#[test]
fn mistakes_stop_the_build_with_these_messages() {
    // trybuild compiles in a crate of its own, and layouts are relative to that crate's manifest.
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("../tests/trybuild/bind-tests");
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/ui/files");
    fs::create_dir_all(&scratch).unwrap();
    fs::remove_file(scratch.join("files")).ok();
    symlink(files, scratch.join("files")).unwrap();

    trybuild::TestCases::new().compile_fail("tests/ui/*/*.rs");
}

//! What Cargo runs in place of the program that it has built.
//!
//! So one `cargo run` chooses the program, builds it and gives it its environment, and yet the old
//! program can go on until the new one is ready.

use std::{
    ffi::OsString,
    fs,
    io::{self, Read},
    path::{self, Path, PathBuf},
    process::Command,
};

use crate::Outcome;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to write the program's path to
    announcement: PathBuf,
    #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
    command: Vec<OsString>,
}

/// Announces the program, and becomes it when a byte comes in.
pub fn run(arguments: &Arguments) -> io::Result<Outcome> {
    let Arguments {
        announcement,
        command,
    } = arguments;
    let draft = announcement.with_extension("draft");
    fs::write(
        &draft,
        path::absolute(&command[0])?.to_string_lossy().as_bytes(),
    )?;
    fs::rename(draft, announcement)?;
    if io::stdin().read(&mut [0])? == 0 {
        return Ok(Outcome::Clean);
    }
    replace_with(Command::new(Path::new(&command[0])).args(&command[1..]))
}

#[cfg(unix)]
fn replace_with(program: &mut Command) -> io::Result<Outcome> {
    Err(std::os::unix::process::CommandExt::exec(program))
}

#[cfg(not(unix))]
fn replace_with(program: &mut Command) -> io::Result<Outcome> {
    std::process::exit(program.status()?.code().unwrap_or(1))
}

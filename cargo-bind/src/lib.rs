//! Checks GTK 4 layouts and scaffolds views from the command line.
#![forbid(unsafe_code)]

pub mod check;
pub mod migrate;
pub mod preview;
pub mod run;
pub mod scaffold;

use std::{fmt::Display, io, io::Write};

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if nobody reads that.
pub fn tell(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}

/// How a command ended, by its exit code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// It found no errors.
    Clean = 0,
    /// A layout has errors.
    Errors = 1,
    /// It could not do its work.
    CouldNotRun = 2,
}

impl Outcome {
    /// The outcome that a diagnostic leads to.
    pub fn of(diagnostic: &bind_layout::Diagnostic) -> Self {
        match diagnostic.name {
            _ if !diagnostic.is_error() => Self::Clean,
            "unreadable" | "blueprint-compiler" => Self::CouldNotRun,
            _ => Self::Errors,
        }
    }
}

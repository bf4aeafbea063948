//! `cargo bind`.
#![forbid(unsafe_code)]

use cargo_bind::{Outcome, check, migrate, preview, run, scaffold};
use clap::Parser;
use std::{env, io, process::ExitCode};

/// Checks, previews and reloads GTK 4 layouts, and writes the code that binds them.
#[derive(Parser)]
#[command(version, bin_name = "cargo bind")]
enum Command {
    /// Checks layouts. Exits with 0 for no errors, 1 for errors, and 2 if it could not run.
    Check(check::Arguments),
    /// Runs a program with live reload. Builds and restarts it when its Rust changes.
    Run(run::Arguments),
    #[command(hide = true)]
    Launch(run::launch::Arguments),
    /// Prints a struct and handlers for a layout.
    Scaffold(scaffold::Arguments),
    /// Swaps the template macros of gtk4 for those of bind, and adds the dependency.
    Migrate(migrate::Arguments),
    /// Shows a layout with none of its Rust code, and follows its edits.
    Preview(preview::Arguments),
}

fn main() -> ExitCode {
    // Cargo passes the name of the subcommand as the first argument.
    let arguments = env::args_os()
        .enumerate()
        .filter(|(index, word)| *index != 1 || word != "bind");
    let mut out = io::BufWriter::new(io::stdout().lock());
    let outcome = match Command::parse_from(arguments.map(|(_, word)| word)) {
        Command::Check(arguments) => check::run(&arguments, &mut out),
        Command::Migrate(arguments) => migrate::run(&arguments, &mut out),
        Command::Preview(arguments) => preview::run(&arguments),
        Command::Run(arguments) => run::run(&arguments),
        Command::Launch(arguments) => run::launch::run(&arguments),
        Command::Scaffold(arguments) => scaffold::run(&arguments, &mut out),
    };
    ExitCode::from(outcome.unwrap_or_else(|error| {
        if error.kind() != io::ErrorKind::BrokenPipe {
            cargo_bind::tell(format_args!("error: {error}"));
        }
        Outcome::CouldNotRun
    }) as u8)
}

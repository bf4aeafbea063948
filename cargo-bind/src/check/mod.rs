//! `cargo bind check`.

mod files;
mod output;

use crate::Outcome;
use bind_layout::plan::{self, Fallback};
use bind_layout::{Diagnostic, Layout, Options, Version, Warning};
use clap::builder::PossibleValuesParser;
use output::Format;
use rayon::prelude::*;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The arguments of `cargo bind check`.
#[derive(clap::Args)]
pub struct Arguments {
    /// Layouts, or folders to search for `.ui` and `.blp` files that Git does not ignore
    #[arg(default_value = ".")]
    paths: Vec<PathBuf>,
    /// The version of GTK to check against [default: the installed one]
    #[arg(long, value_name = "VERSION", value_parser = |text: &str| version(text, 4))]
    gtk: Option<Version>,
    /// The version of libadwaita to check against [default: the installed one]
    #[arg(long, value_name = "VERSION", value_parser = |text: &str| version(text, 1))]
    adw: Option<Version>,
    /// How to print what is found
    #[arg(long, value_enum, default_value_t = Format::Human)]
    format: Format,
    /// Warnings to leave out
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = PossibleValuesParser::new(Warning::NAMES))]
    allow: Vec<String>,
    /// Warn of deprecated classes, properties and signals
    #[arg(long)]
    deprecations: bool,
    /// Say which layouts are inflated by GtkBuilder rather than directly, and why
    #[arg(long)]
    inflation: bool,
}

/// What was found in one file.
struct Report {
    diagnostics: Vec<Diagnostic>,
    fallback: Option<Fallback>,
}

/// Checks the layouts, and writes what it finds to `out`.
///
/// # Errors
/// If a path cannot be searched or holds no layout, or `out` cannot be written.
pub fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Outcome> {
    let files = files::find(&arguments.paths)?;
    let installed = match arguments.gtk.and(arguments.adw) {
        Some(_) => Options::default(),
        None => Options::installed(),
    };
    let options = Options {
        gtk: arguments.gtk.unwrap_or(installed.gtk),
        adw: arguments.adw.unwrap_or(installed.adw),
        // The Pango here says nothing of the one that comes with another GTK.
        pango: installed.pango.filter(|_| arguments.gtk.is_none()),
        allow: arguments.allow.clone(),
        deprecations: arguments.deprecations,
        without_code: true,
        ..Options::default()
    };
    let reports: Vec<_> = files
        .par_iter()
        .map(|file| check_file(file, &options, arguments.inflation))
        .collect();
    arguments.format.write(&reports, out)?;
    out.flush()?;
    if arguments.format == Format::Human {
        eprintln!(
            "{}",
            output::summary(&reports, &options, arguments.inflation)
        );
    }
    let diagnostics = reports.iter().flat_map(|report| &report.diagnostics);
    Ok(diagnostics.map(Outcome::of).max().unwrap_or(Outcome::Clean))
}

fn check_file(path: &Path, options: &Options, inflation: bool) -> Report {
    let name = path.strip_prefix(".").unwrap_or(path).to_string_lossy();
    match Layout::from_file(path, &name, None) {
        Ok(layout) => Report {
            diagnostics: bind_layout::check(&layout, options),
            fallback: inflation.then(|| plan::fallback(&layout)).flatten(),
        },
        Err(diagnostics) => Report {
            diagnostics,
            fallback: None,
        },
    }
}

fn version(text: &str, major: u32) -> Result<Version, String> {
    let parsed = Version::parse(text).filter(|version| version.major == major);
    parsed.ok_or_else(|| format!("expected a version such as {major}.8"))
}

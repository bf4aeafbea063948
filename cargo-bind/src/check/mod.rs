//! `cargo bind check`.

mod files;
mod output;
mod packages;
mod projects;

use crate::Outcome;
use bind_layout::plan::{self, Fallback};
use bind_layout::target::{Platform, Versions};
use bind_layout::{Diagnostic, Layout, Options, Severity, Version, Warning};
use clap::builder::PossibleValuesParser;
use output::Format;
use packages::Packages;
use projects::Projects;
use rayon::prelude::*;
use std::collections::{BTreeMap, btree_map::Entry};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The arguments of `cargo bind check`.
#[derive(clap::Args)]
pub struct Arguments {
    /// Layouts, or folders to search for `.ui` and `.blp` files that Git does not ignore
    #[arg(default_value = ".")]
    paths: Vec<PathBuf>,
    /// The version of GTK to check against [default: the one that Cargo.toml states, else the installed one]
    #[arg(long, value_name = "VERSION", value_parser = |text: &str| version(text, 4))]
    gtk: Option<Version>,
    /// The version of libadwaita to check against [default: the one that Cargo.toml states, else the installed one]
    #[arg(long, value_name = "VERSION", value_parser = |text: &str| version(text, 1))]
    adw: Option<Version>,
    /// How to print what is found
    #[arg(long, value_enum, default_value_t = Format::Human)]
    format: Format,
    /// Warnings to leave out
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = PossibleValuesParser::new(Warning::NAMES))]
    allow: Vec<String>,
    /// Ids of objects that the code gives to the builder with `expose_object`
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    exposed: Vec<String>,
    /// Warn of deprecated classes, properties and signals
    #[arg(long)]
    deprecations: bool,
    /// Warn of controls and images without a name, and of clashing mnemonics
    #[arg(long)]
    accessibility: bool,
    /// Say which layouts are inflated by GtkBuilder rather than directly, and why
    #[arg(long)]
    inflation: bool,
}

/// What was found in one file.
#[derive(Default)]
struct Report {
    diagnostics: Vec<Diagnostic>,
    fallback: Option<Fallback>,
    /// The versions of GTK and libadwaita that it was checked against, if it is a layout.
    versions: Option<(Version, Version)>,
}

/// Checks the layouts, and writes what it finds to `out`.
///
/// # Errors
/// If the paths hold no layout, a manifest states a wrong version, or `out` cannot be written.
pub fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Outcome> {
    let files::Search { files, problems } = files::find(&arguments.paths);
    let installed = Versions::installed(Platform::default());
    let packages = Packages::around(&files);
    let mut by_folder = BTreeMap::new();
    let mut projects = Projects::new(&arguments.paths);
    for file in &files {
        if let Entry::Vacant(entry) = by_folder.entry(file.parent()) {
            entry.insert(projects.complete(
                file,
                &packages,
                arguments.options_for(file, installed)?,
            ));
        }
    }
    let mut reports = vec![Report {
        diagnostics: problems,
        ..Report::default()
    }];
    let check = |file: &PathBuf| check_file(file, &by_folder[&file.parent()], &packages, arguments);
    reports.par_extend(files.par_iter().map(check));
    reports.push(Report {
        diagnostics: projects.check_style_sheets(),
        ..Report::default()
    });
    arguments.format.write(&reports, out)?;
    out.flush()?;

    let diagnostics = reports.iter().flat_map(|report| &report.diagnostics);
    let outcome = diagnostics.map(Outcome::of).max().unwrap_or(Outcome::Clean);
    if outcome == Outcome::Clean && reports.iter().all(|it| it.versions.is_none()) {
        let paths: Vec<_> = arguments
            .paths
            .iter()
            .map(|it| it.to_string_lossy())
            .collect();
        let message = format!(
            "found no `.ui` or `.blp` file for GTK in {}",
            paths.join(", ")
        );
        return Err(io::Error::other(message));
    }
    if arguments.format == Format::Human {
        crate::tell(output::summary(&reports, arguments.inflation));
    }
    Ok(outcome)
}

impl Arguments {
    /// A version on the command line comes first, then the crate's, then the installed one.
    fn options_for(&self, file: &Path, installed: Versions) -> io::Result<Options> {
        let stated = Versions::stated(&fs::canonicalize(file).unwrap_or_else(|_| file.into()));
        let (mut stated, _) = stated.map_err(|fault| io::Error::other(fault.to_string()))?;
        stated.gtk.take_if(|_| self.gtk.is_some());
        stated.adw.take_if(|_| self.adw.is_some());
        let here = Versions {
            gtk: self.gtk.or(installed.gtk),
            adw: self.adw.or(installed.adw),
            // The Pango here says nothing of the one that comes with another GTK.
            pango: installed.pango.filter(|_| self.gtk.is_none()),
        };
        Ok(Options {
            allow: self.allow.clone(),
            deprecations: self.deprecations,
            exposed: self.exposed.clone(),
            accessibility: self.accessibility,
            without_code: true,
            ..Options::for_versions(stated, here)
        })
    }
}

fn check_file(
    path: &Path,
    options: &Options,
    packages: &Packages,
    arguments: &Arguments,
) -> Report {
    let mut report = Report {
        versions: Some((options.gtk, options.adw)),
        ..Report::default()
    };
    match Layout::from_file(path, &files::name_of(path), None) {
        Ok(layout) => {
            report.diagnostics = packages.check(&layout, path, options);
            report.fallback = arguments
                .inflation
                .then(|| plan::fallback(&layout))
                .flatten();
        }
        Err(diagnostics) => report.diagnostics = diagnostics,
    }
    // A project may have a Qt front end too. Such a file is a mistake only if it was asked for.
    if let [only] = &mut report.diagnostics[..]
        && only.name == "qt-designer"
    {
        report.versions = None;
        if !arguments.paths.iter().any(|named| named == path) {
            only.severity = Severity::Warning;
            only.help = Some("it was skipped; a line in a `.ignore` file hides it".into());
        }
    }
    report
}

fn version(text: &str, major: u32) -> Result<Version, String> {
    let parsed = Version::parse(text).filter(|version| version.major == major);
    parsed.ok_or_else(|| format!("expected a version such as {major}.8"))
}

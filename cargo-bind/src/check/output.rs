//! The three formats of output.

use super::Report;
use bind_layout::plan::Fallback;
use bind_layout::{Diagnostic, Place};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::io::{self, Write};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    /// Each mistake with its line and its fix
    Human,
    /// `path:line:column: error: message`, one a line
    Short,
    /// One JSON array
    Json,
}

impl Format {
    pub fn write(self, reports: &[Report], out: &mut impl Write) -> io::Result<()> {
        if self == Self::Json {
            return write_json(reports, out);
        }
        for report in reports {
            for diagnostic in &report.diagnostics {
                let Diagnostic {
                    severity,
                    name,
                    message,
                    help,
                    place,
                } = diagnostic;
                let help = help
                    .as_ref()
                    .map(|help| format!("; {help}"))
                    .unwrap_or_default();
                match self {
                    Self::Human => writeln!(out, "{severity}[{name}]: {diagnostic}\n")?,
                    _ => writeln!(out, "{place}: {severity}: {message}{help} [{name}]")?,
                }
            }
            if let Some(fallback) = &report.fallback {
                writeln!(out, "{}: note: {}", fallback.place, note(fallback))?;
            }
        }
        Ok(())
    }
}

fn write_json(reports: &[Report], out: &mut impl Write) -> io::Result<()> {
    let entries = reports.iter().flat_map(|report| {
        let found = (report.diagnostics.iter()).map(|it| {
            entry(
                &it.place,
                &it.severity.to_string(),
                it.name,
                &it.message,
                it.help.as_deref(),
            )
        });
        found.chain(
            report
                .fallback
                .iter()
                .map(|it| entry(&it.place, "note", "inflation", &note(it), None)),
        )
    });
    write!(out, "[")?;
    for (index, entry) in entries.enumerate() {
        write!(out, "{}\n{entry}", if index == 0 { "" } else { "," })?;
    }
    writeln!(out, "\n]")
}

fn entry(place: &Place, severity: &str, name: &str, message: &str, help: Option<&str>) -> Value {
    json!({
        "path": place.path,
        "line": place.line,
        "column": place.column,
        "severity": severity,
        "name": name,
        "message": message,
        "help": help,
    })
}

fn note(fallback: &Fallback) -> String {
    format!("GtkBuilder inflates this layout, since {}", fallback.reason)
}

pub(super) fn summary(reports: &[Report], inflation: bool) -> String {
    let count = |number: usize, noun: &str| {
        format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
    };
    let all = reports.iter().flat_map(|report| &report.diagnostics);
    let errors = all
        .clone()
        .filter(|diagnostic| diagnostic.is_error())
        .count();
    let fallbacks = reports
        .iter()
        .filter(|report| report.fallback.is_some())
        .count();
    let checked = || reports.iter().filter_map(|report| report.versions);
    let versions = BTreeSet::from_iter(checked()).into_iter();
    let against = versions.map(|(gtk, adw)| format!(" against GTK {gtk} and libadwaita {adw}"));
    format!(
        "Checked {}{}: {}, {}{}",
        count(checked().count(), "layout"),
        Vec::from_iter(against).join(", or"),
        count(errors, "error"),
        count(all.count() - errors, "warning"),
        if inflation {
            format!(", {fallbacks} for GtkBuilder")
        } else {
            String::new()
        },
    )
}

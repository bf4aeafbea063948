//! What is wrong with a layout, where, and what to write instead.

use crate::{Place, Warning};
use std::fmt;

/// Whether a diagnostic stops the build.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Severity {
    /// GTK refuses it, or it cannot do what its author meant.
    Error,
    /// A slip that still works.
    Warning,
}

/// One mistake in a layout.
///
/// It displays as its message, place, line and fix, with no word for the severity:
///
/// ```text
/// GtkEntry has no property `txet`
///  --> login.ui:7:21
///   |
/// 7 |     <property name="txet">Ada</property>
///   |                     ^^^^
/// help: did you mean `text`?
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnostic {
    /// Whether it stops the build.
    pub severity: Severity,
    /// The stable, kebab-case name of its kind.
    pub name: &'static str,
    /// What is wrong, on one line.
    pub message: String,
    /// What to write instead.
    pub help: Option<String>,
    /// Where it is.
    pub place: Place,
}

/// A mistake that has no place yet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    /// Whether it stops the build.
    pub severity: Severity,
    /// The stable, kebab-case name of its kind.
    pub name: &'static str,
    /// What is wrong.
    pub message: String,
    /// What to write instead.
    pub help: Option<String>,
}

impl Fault {
    /// An error of the kind `name`.
    pub fn error(name: &'static str, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            name,
            message: message.into(),
            help: None,
        }
    }

    /// A warning.
    pub fn warning(kind: Warning, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(kind.name(), message)
        }
    }

    /// Adds the fix.
    pub fn help(self, help: impl Into<String>) -> Self {
        self.maybe_help(Some(help.into()))
    }

    /// Adds the fix, if there is one and none was given before.
    pub fn maybe_help(self, help: Option<String>) -> Self {
        Self {
            help: self.help.or(help),
            ..self
        }
    }

    /// Gives the mistake its place.
    pub fn at(self, place: Place) -> Diagnostic {
        Diagnostic {
            severity: self.severity,
            name: self.name,
            message: one_line(&self.message),
            help: self.help.as_deref().map(one_line),
            place,
        }
    }
}

/// Messages quote the user's text, which may be huge or hold line breaks and terminal escapes.
fn one_line(text: &str) -> String {
    const LONGEST: usize = 400;
    let mut line = String::new();
    for (index, character) in text.chars().enumerate() {
        match character {
            _ if index == LONGEST => return line + "…",
            _ if character.is_control() => line.extend(character.escape_default()),
            _ => line.push(character),
        }
    }
    line
}

impl Diagnostic {
    /// Whether it stops the build.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Error {
            "error"
        } else {
            "warning"
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.help
            .iter()
            .try_for_each(|help| write!(f, "\nhelp: {help}"))
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = &self.place;
        let margin = " ".repeat(place.line.to_string().len());
        write!(f, "{}\n{margin}--> {place}", self.message)?;
        if !place.excerpt.is_empty() {
            let indent = " ".repeat(place.highlight.start);
            let carets = "^".repeat(place.highlight.len().max(1));
            write!(f, "\n{margin} |\n{} | {}", place.line, place.excerpt)?;
            write!(f, "\n{margin} | {indent}{carets}")?;
        }
        self.help
            .iter()
            .try_for_each(|help| write!(f, "\nhelp: {help}"))
    }
}

impl std::error::Error for Diagnostic {}

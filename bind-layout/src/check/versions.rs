//! What is too new for the installed libraries, or deprecated in them.

use super::Checker;
use crate::catalogue::{History, Library};
use crate::{Fault, Location, Version, Warning};
use std::fmt::Display;

impl Checker<'_> {
    /// Checks each `<requires>`, and the forms that only newer versions of GTK read.
    pub(super) fn requirements(&mut self) {
        for (library, text) in &self.layout.requires {
            let fault = match (library.as_str(), required(text)) {
                _ if !text.contains('.') => {
                    Fault::error("value", format!("`{text}` is not a version"))
                        .help("write a major and a minor version, as in `4.0`")
                }
                ("gtk", since) if since.major == 4 => {
                    self.needs(text.location, "this layout", since);
                    continue;
                }
                ("gtk", _) => {
                    Fault::error("gtk3", format!("this layout is for GTK {text}, not GTK 4"))
                        .help("convert it with `gtk4-builder-tool simplify --3to4`")
                }
                _ => continue,
            };
            self.report(text.location, fault);
        }
        for &(location, what, since) in &self.layout.recent_syntax {
            self.needs(location, what, since);
        }
    }

    /// Reports `what` if the installed GTK is older than `since`.
    pub(super) fn needs(&mut self, location: Location, what: impl Display, since: Version) {
        self.history(
            location,
            what,
            History {
                library: Library::Gtk,
                since: Some(since),
                deprecated: None,
            },
        );
    }

    /// Reports `what` if the installed library lacks it or has deprecated it.
    pub(super) fn history(&mut self, location: Location, what: impl Display, history: History) {
        let Some((library, installed, _)) = self.options.versions(history.library) else {
            return;
        };
        if let Some(fault) = self.options.too_new(&what, history) {
            self.report(location, fault);
        } else if let Some(since) = history
            .deprecated
            .filter(|it| self.options.deprecations && *it <= installed)
        {
            let message = format!("{what} is deprecated since {library} {since}");
            self.report(location, Fault::warning(Warning::Deprecated, message));
        }
    }

    /// Reports a name that the catalogue lacks. If the library is newer than the catalogue, the name
    /// may exist, and this is only a warning.
    pub(super) fn unknown(&mut self, location: Location, library: Library, fault: Fault) {
        // A class of libadwaita inherits from GTK too.
        let libraries = [
            library,
            if library == Library::Adw {
                Library::Gtk
            } else {
                library
            },
        ];
        let newer = libraries
            .into_iter()
            .filter_map(|it| self.options.versions(it))
            .find(|it| it.1 > it.2);
        let fault = match newer {
            Some((library, _, known)) => {
                let message = format!("{}, as of {library} {known}", fault.message);
                Fault::warning(Warning::NewerThanCatalogue, message).maybe_help(fault.help)
            }
            None => fault,
        };
        self.report(location, fault);
    }

    /// Whether the installed library has a name.
    pub(super) fn has(&self, history: History) -> bool {
        self.options
            .versions(history.library)
            .is_none_or(|(_, installed, _)| history.since <= Some(installed))
    }
}

/// GTK takes the digits that each part begins with, and 0 where there are none.
fn required(text: &str) -> Version {
    let number = |part: &str| {
        part.trim()
            .split(|it: char| !it.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    let (major, minor) = text.split_once('.').unwrap_or_default();
    Version::new(number(major).unwrap_or(0), number(minor).unwrap_or(0))
}

//! What the checks are told of the program around a layout.

use crate::catalogue::{History, Library};
use crate::target::{Platform, Versions};
use crate::{AppClass, Code, Fault, Project, Severity, Version, catalogue};
use std::{fmt::Display, sync::Arc};

/// How to check a layout.
#[derive(Debug, Clone)]
pub struct Options {
    /// The version of GTK that must be able to load it. The catalogue's by default.
    pub gtk: Version,
    /// The same for libadwaita.
    pub adw: Version,
    /// The same for Pango, if it is known.
    pub pango: Option<Version>,
    /// Those of the versions above that the crate has stated, and that need not be installed.
    pub stated: Versions,
    /// The [names](crate::Warning::NAMES) of warnings to leave out.
    pub allow: Vec<String>,
    /// Whether to warn of what is deprecated.
    pub deprecations: bool,
    /// Whether to warn of what a screen reader or a keyboard cannot use.
    pub accessibility: bool,
    /// The files around the layout. With them, its icons, resources and style classes are checked.
    pub project: Option<Arc<Project>>,
    /// The program's Rust source. Without it, code may do anything to an object that has an id.
    pub code: Option<Arc<dyn Code>>,
    /// GType names that the program is known to define. None is reported as a misspelling.
    pub known_classes: Vec<String>,
    /// The classes of the program whose properties are known. None is reported as a misspelling.
    pub app_classes: Vec<AppClass>,
    /// Whether the template's Rust code is out of sight, as on the command line. A name on the
    /// template's class then gets a warning if it is nearly a name of the parent class.
    pub without_code: bool,
    /// The ids of the objects that the code gives to the builder, with `expose_object`.
    pub exposed: Vec<String>,
    /// The view's actions. With them, the layout's uses of actions are checked too.
    pub actions: Option<Actions>,
}

impl Options {
    /// The options for the libraries that `pkg-config` finds, and else for the catalogue's.
    pub fn installed() -> Self {
        Self::for_versions(
            Versions::default(),
            Versions::installed(Platform::default()),
        )
    }

    /// The options for the `stated` versions, else the `installed` ones, else the catalogue's.
    pub fn for_versions(stated: Versions, installed: Versions) -> Self {
        let gtk = stated.gtk.or(installed.gtk);
        Self {
            gtk: gtk.unwrap_or_else(catalogue::gtk_version),
            adw: (stated.adw.or(installed.adw)).unwrap_or_else(catalogue::adw_version),
            // A newer GTK than the installed one may come with a newer Pango.
            pango: installed.pango.filter(|_| gtk <= installed.gtk),
            stated,
            ..Self::default()
        }
    }

    /// The error for `what`, if its library is too old to have it.
    pub fn too_new(&self, what: impl Display, history: History) -> Option<Fault> {
        let (library, version, _) = self.versions(history.library)?;
        let since = history.since.filter(|since| *since > version)?;
        let stated = match library {
            "GTK" => self.stated.gtk.map(|_| "gtk"),
            "libadwaita" => self.stated.adw.map(|_| "adw"),
            _ => None,
        };
        let (reason, cure) = match stated {
            Some(key) => (
                "the crate targets",
                format!("state `{key} = \"{since}\"` in Cargo.toml"),
            ),
            None => ("the version here is", format!("install a newer {library}")),
        };
        let message = format!("{what} needs {library} {since}, but {reason} {version}");
        Some(Fault::error("too-new", message).help(format!("do without it, or {cure}")))
    }

    /// A library's name, the version to check against, and the catalogue's version.
    pub(super) fn versions(&self, library: Library) -> Option<(&'static str, Version, Version)> {
        match library {
            Library::Gtk | Library::Gdk | Library::Gsk => {
                Some(("GTK", self.gtk, catalogue::gtk_version()))
            }
            Library::Adw => Some(("libadwaita", self.adw, catalogue::adw_version())),
            // The catalogue has no version for Pango, so no Pango counts as newer.
            Library::Pango => self.pango.map(|it| ("Pango", it, it)),
            _ => None,
        }
    }

    /// Whether [`allow`](Self::allow) leaves out a mistake of this severity and name.
    pub fn silences(&self, severity: Severity, name: &str) -> bool {
        severity == Severity::Warning && self.allow.iter().any(|allowed| allowed == name)
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            gtk: catalogue::gtk_version(),
            adw: catalogue::adw_version(),
            pango: None,
            stated: Versions::default(),
            allow: Vec::new(),
            deprecations: false,
            accessibility: false,
            project: None,
            code: None,
            known_classes: Vec::new(),
            app_classes: Vec::new(),
            without_code: false,
            exposed: Vec::new(),
            actions: None,
        }
    }
}

/// The actions of a view.
#[derive(Debug, Clone, Default)]
pub struct Actions {
    /// Those that it defines. Their prefixes are its groups, and only those groups are checked.
    pub defined: Vec<Action>,
    /// The full names of those that other code adds to its groups.
    pub declared: Vec<String>,
}

/// An action that a view defines.
#[derive(Debug, Clone)]
pub struct Action {
    /// Its full name, such as `win.save`.
    pub name: String,
    /// What it takes.
    pub parameter: Parameter,
}

/// What an [`Action`] takes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Parameter {
    /// Nothing.
    None,
    /// A value of this variant type, such as `i`.
    Typed(String),
    /// A type that is known only at run time.
    Unknown,
}

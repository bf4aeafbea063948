//! Libraries and their versions.

use std::fmt;

/// A major and a minor version, such as 4.22.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version {
    /// The 4 of 4.22.
    pub major: u32,
    /// The 22 of 4.22.
    pub minor: u32,
}

impl Version {
    /// The version `major.minor`.
    pub const fn new(major: u32, minor: u32) -> Self {
        Self { major, minor }
    }

    /// Reads `4.22`, `4.22.1` or `1.9.alpha`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim().split(['.', '~']).map(str::parse);
        Some(Self::new(parts.next()?.ok()?, parts.next()?.ok()?))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

/// The library that defines a type.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Library {
    /// GLib and GObject.
    GLib,
    /// GIO.
    Gio,
    /// GdkPixbuf.
    GdkPixbuf,
    /// Pango.
    Pango,
    /// GDK, a part of GTK.
    Gdk,
    /// GSK, a part of GTK.
    Gsk,
    /// GTK.
    Gtk,
    /// libadwaita.
    Adw,
    /// A library outside the catalogue.
    Other,
}

impl Library {
    pub(super) fn of_crate(name: &str) -> Option<Self> {
        Some(match name {
            "gtk" => Self::Gtk,
            "adw" => Self::Adw,
            "glib" => Self::GLib,
            "gio" => Self::Gio,
            "gdk" => Self::Gdk,
            "gsk" => Self::Gsk,
            "gdk_pixbuf" => Self::GdkPixbuf,
            "pango" => Self::Pango,
            _ => return None,
        })
    }

    /// What the GType names of its types begin with.
    pub(super) fn prefix(self) -> &'static str {
        match self {
            Self::GLib | Self::Gio => "G",
            Self::Gdk | Self::GdkPixbuf => "Gdk",
            Self::Pango => "Pango",
            Self::Gsk => "Gsk",
            Self::Gtk => "Gtk",
            Self::Adw => "Adw",
            Self::Other => "",
        }
    }
}

/// When a library gained a name, and when it deprecated it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct History {
    /// The library whose versions these are.
    pub library: Library,
    /// `None` for a name as old as its class or library.
    pub since: Option<Version>,
    /// `None` for a name that is not deprecated.
    pub deprecated: Option<Version>,
}

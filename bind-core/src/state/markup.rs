//! `Markup`: text that is meant to be read as Pango markup.

use std::{fmt, ops::Deref};

use gtk::glib;

/// Pango markup. Write it with [`markup!`](crate::markup), which escapes its arguments.
///
/// A binding shows a `String` as it is, even in a property that GTK reads as markup. Only this type
/// is read as markup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Markup(String);

impl Markup {
    /// Markup that shows `text` as it is.
    #[must_use]
    pub fn escape(text: &str) -> Self {
        Self(glib::markup_escape_text(&text.replace('\0', "\u{fffd}")).into())
    }

    /// Takes `markup` as it is, such as a translation. It must hold no text from a user or a file.
    pub fn trusted(markup: impl Into<String>) -> Self {
        Self(markup.into())
    }

    /// The markup, with its tags.
    #[must_use]
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Deref for Markup {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Markup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Markup> for String {
    fn from(markup: Markup) -> Self {
        markup.0
    }
}

/// Joins pieces of markup.
impl FromIterator<Self> for Markup {
    fn from_iter<I: IntoIterator<Item = Self>>(pieces: I) -> Self {
        Self(pieces.into_iter().map(String::from).collect())
    }
}

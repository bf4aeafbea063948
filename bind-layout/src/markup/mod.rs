//! Reads XML as GLib's `GMarkup` does, since that is what GtkBuilder and Pango use.
//!
//! It differs from a conforming parser both ways. It takes `--` in a comment, `<` in an attribute
//! and text before the declaration. It knows no namespaces, and no entities but the five standard
//! ones, so that nothing can expand.

mod reader;
mod unescape;

use crate::Fault;
use std::{fmt, ops::Deref};

pub(crate) use reader::{Mapping, parse_mapped};

/// A fault and where it is.
pub type Error = Box<(Location, Fault)>;

/// Reads the top-level elements of a document.
///
/// # Errors
/// At the first place that is not well formed, or is past the [`limits`](crate::limits).
pub fn parse(xml: &str) -> Result<Vec<Element>, Error> {
    parse_mapped(xml, Mapping::Shifted(0))
}

/// A range of bytes in a layout's XML. [`Layout::place`](crate::Layout::place) gives its line.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location {
    /// The first byte.
    pub start: usize,
    /// One past the last byte.
    pub end: usize,
}

impl Location {
    pub(crate) fn at(start: usize, length: usize) -> Self {
        Self {
            start,
            end: start + length,
        }
    }
}

/// A name or a value, with its entities resolved, and where it was written.
#[derive(Debug, Clone, Default)]
pub struct Text {
    /// The text, not trimmed.
    pub value: String,
    /// Where it stands, without the white space around it.
    pub location: Location,
}

impl Text {
    /// The text.
    pub fn as_str(&self) -> &str {
        &self.value
    }

    /// The text without the ASCII white space around it.
    pub fn trimmed(&self) -> Self {
        Self {
            value: self.value.trim_ascii().to_owned(),
            location: self.location,
        }
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.value
    }
}

impl PartialEq<&str> for Text {
    fn eq(&self, other: &&str) -> bool {
        self.value == *other
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.value)
    }
}

/// An element and all that is in it.
#[derive(Debug, Clone, Default)]
pub struct Element {
    /// Its name, located in the opening tag.
    pub name: Text,
    /// Its attributes, in order.
    pub attributes: Vec<Attribute>,
    /// The elements directly inside it.
    pub children: Vec<Element>,
    /// All text and CDATA directly inside it, joined.
    pub text: Text,
    /// Whether a comment, a CDATA section or the like stands directly inside it, so that GMarkup
    /// hands over its text in pieces.
    pub is_text_in_pieces: bool,
}

/// An attribute of an [`Element`].
#[derive(Debug, Clone)]
pub struct Attribute {
    /// Its name.
    pub name: Text,
    /// Its value.
    pub value: Text,
}

impl Element {
    /// The value of an attribute.
    pub fn attribute(&self, name: &str) -> Option<&Text> {
        self.attributes
            .iter()
            .find(|it| it.name == name)
            .map(|it| &it.value)
    }

    /// The elements of one name directly inside it.
    pub fn children_named<'a>(
        &'a self,
        name: &'a str,
    ) -> impl Iterator<Item = &'a Element> + Clone {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// Where its name stands.
    pub fn location(&self) -> Location {
        self.name.location
    }
}

//! Text properties that a class parses further: markup, colours and accelerators.

use crate::check::Checker;
use crate::value::{self, colour, pango, release_notes};
use crate::{Fault, Object};
use bind_table::markup::{ReadAsMarkup, read_as_markup};

enum Format {
    Markup(ReadAsMarkup),
    /// An address that goes into the markup of a link, unescaped.
    Link,
    ReleaseNotes,
    Colour,
    Accelerators,
}

use Format::{Accelerators, Colour, Link, Markup, ReleaseNotes};
use ReadAsMarkup::{Always, ByPango, If, Unless};

/// Classes that turn off the `use-markup` which they inherit.
const PLAIN_BY_DEFAULT: [&str; 1] = ["AdwComboRow"];

/// Classes that leave it to their subclasses how to show a title.
const SHOW_NO_TITLE: [&str; 1] = ["AdwPreferencesRow"];

/// The format of a property, by the class that defines it.
fn format(owner: &str, property: &str) -> Option<Format> {
    Some(match (owner, property) {
        ("GtkAboutDialog", "website") => Link,
        ("AdwAboutDialog" | "AdwAboutWindow", "release-notes") => ReleaseNotes,
        (
            "GtkTextTag" | "GtkCellRendererText",
            "foreground" | "background" | "paragraph-background",
        )
        | ("GtkCellRenderer", "cell-background") => Colour,
        (
            "GtkShortcutLabel" | "GtkShortcutsShortcut" | "AdwShortcutLabel" | "AdwShortcutsItem",
            "accelerator",
        ) => Accelerators,
        _ => Markup(read_as_markup(owner, property)?),
    })
}

impl Checker<'_> {
    pub(crate) fn markup(&self, text: &str, has_links: bool) -> Result<(), Fault> {
        let has_loose_names = self.has_loose_names();
        pango::check_markup(
            text,
            pango::Dialect {
                has_links,
                has_loose_names,
            },
        )
    }

    pub(crate) fn texts(&mut self, object: &Object) {
        let mut seen = Vec::new();
        // Only the last value of each property stays.
        for property in object.properties().rev() {
            let Some((text, spec)) = property.text().zip(object.spec(&property.name)) else {
                continue;
            };
            let Some(format) =
                format(spec.owner.name(), spec.name).filter(|_| !seen.contains(&spec.name))
            else {
                continue;
            };
            seen.push(spec.name);
            let checked = match format {
                Markup(_) if !is_read_as_markup(object, spec.name) => continue,
                Link => self.markup(&format!("<a href=\"{text}\"/>"), true),
                ReleaseNotes => release_notes::check(text),
                Markup(Always | If(_) | Unless(_)) => self.markup(text, true),
                Markup(ByPango) => self.markup(text, false),
                Colour => colour::check_rgba(text),
                Accelerators => value::check_shown_accelerators(text),
            };
            self.problems
                .0
                .extend(checked.err().map(|fault| (text.location, fault)));
        }
    }
}

/// Whether the object, as the layout sets it up, takes the text of a property for markup.
pub(in crate::check) fn is_read_as_markup(object: &Object, property: &str) -> bool {
    let spec = object.spec(property);
    match spec.and_then(|it| read_as_markup(it.owner.name(), it.name)) {
        Some(Always | ByPango) => true,
        Some(If(name)) => object.flag(name) == Some(true),
        Some(Unless(name)) => {
            (object.flag(name)).unwrap_or_else(|| is_markup_by_default(object))
                && !object.is_bound(name)
                && shows_title(object)
        }
        None => false,
    }
}

fn is_markup_by_default(object: &Object) -> bool {
    !PLAIN_BY_DEFAULT.iter().any(|class| object.is_a(class))
}

fn shows_title(object: &Object) -> bool {
    object
        .class
        .is_some_and(|class| !SHOW_NO_TITLE.contains(&class.name()))
}

//! Text properties that a class parses further: markup, colours and accelerators.

use super::Checker;
use crate::Object;
use crate::value::{self, colour, pango};

enum Format {
    /// Markup, shown by a label.
    Markup,
    /// Markup that goes straight to Pango, which knows no links.
    PlainMarkup,
    /// Markup if this property is true, which by default it is not.
    MarkupIf(&'static str),
    /// Markup unless this property is false.
    MarkupUnless(&'static str),
    Colour,
    Accelerators,
}

use Format::{Accelerators, Colour, Markup, MarkupIf, MarkupUnless, PlainMarkup};

/// The format of a property, by the class that defines it.
fn format(owner: &str, property: &str) -> Option<Format> {
    Some(match (owner, property) {
        ("GtkWidget", "tooltip-markup")
        | ("GtkEntry", "primary-icon-tooltip-markup" | "secondary-icon-tooltip-markup")
        | ("AdwPreferencesGroup", "title" | "description")
        | ("AdwPreferencesPage" | "AdwStatusPage", "description")
        | ("AdwAboutDialog" | "AdwAboutWindow", "comments" | "copyright" | "license") => Markup,
        ("GtkCellRendererText" | "GtkInscription", "markup") => PlainMarkup,
        ("GtkLabel" | "GtkExpander", "label") | ("GtkMessageDialog" | "GtkModelButton", "text") => {
            MarkupIf("use-markup")
        }
        ("GtkMessageDialog", "secondary-text") => MarkupIf("secondary-use-markup"),
        ("AdwAlertDialog" | "AdwMessageDialog", "heading") => MarkupIf("heading-use-markup"),
        ("AdwAlertDialog" | "AdwMessageDialog", "body") => MarkupIf("body-use-markup"),
        ("AdwPreferencesRow" | "AdwBanner" | "AdwToast", "title")
        | ("AdwActionRow" | "AdwExpanderRow", "subtitle") => MarkupUnless("use-markup"),
        (
            "GtkTextTag" | "GtkCellRendererText",
            "foreground" | "background" | "paragraph-background",
        )
        | ("GtkCellRenderer", "cell-background") => Colour,
        (
            "GtkShortcutLabel" | "GtkShortcutsShortcut" | "AdwShortcutLabel" | "AdwShortcutsItem",
            "accelerator",
        ) => Accelerators,
        _ => return None,
    })
}

impl Checker<'_> {
    pub(super) fn texts(&mut self, object: &Object) {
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
            let switch = |name| {
                object
                    .property_text(name)
                    .and_then(|text| value::parse_bool(text).ok())
            };
            let checked = match format {
                MarkupIf(name) if switch(name) != Some(true) => continue,
                MarkupUnless(name) if switch(name) == Some(false) || object.is_bound(name) => {
                    continue;
                }
                // A row of the application's may show its title as it likes.
                MarkupUnless(_)
                    if object
                        .class
                        .is_some_and(|it| it.name() == "AdwPreferencesRow") =>
                {
                    continue;
                }
                Markup | MarkupIf(_) | MarkupUnless(_) => pango::check_markup(text, true),
                PlainMarkup => pango::check_markup(text, false),
                Colour => colour::check_rgba(text),
                Accelerators => value::check_shown_accelerators(text),
            };
            self.problems
                .0
                .extend(checked.err().map(|fault| (text.location, fault)));
        }
    }
}

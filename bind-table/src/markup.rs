//! The text properties that GTK and libadwaita read as Pango markup.

/// When a property is read as markup.
#[derive(Clone, Copy)]
pub enum ReadAsMarkup {
    /// Always, by a label.
    Always,
    /// Always, by Pango itself, which knows no links.
    ByPango,
    /// If this property is true, which by default it is not.
    If(&'static str),
    /// Unless this property is false.
    Unless(&'static str),
}

impl ReadAsMarkup {
    /// The property that turns markup on and off.
    pub fn switch(self) -> Option<&'static str> {
        match self {
            Self::If(name) | Self::Unless(name) => Some(name),
            Self::Always | Self::ByPango => None,
        }
    }
}

/// `owner` is the class that defines the property.
pub fn read_as_markup(owner: &str, property: &str) -> Option<ReadAsMarkup> {
    use ReadAsMarkup::{Always, ByPango, If, Unless};
    Some(match (owner, property) {
        ("GtkWidget", "tooltip-markup")
        | ("GtkAboutDialog", "version")
        | ("GtkEntry", "primary-icon-tooltip-markup" | "secondary-icon-tooltip-markup")
        | ("AdwPreferencesGroup", "title" | "description")
        | ("AdwPreferencesPage" | "AdwStatusPage", "description")
        | ("AdwAboutDialog" | "AdwAboutWindow", "comments" | "copyright" | "license") => Always,
        ("GtkCellRendererText" | "GtkInscription", "markup") => ByPango,
        ("GtkLabel" | "GtkExpander", "label")
        | ("AdwBanner", "title")
        | ("GtkMessageDialog" | "GtkModelButton", "text") => If("use-markup"),
        ("GtkMessageDialog", "secondary-text") => If("secondary-use-markup"),
        ("AdwAlertDialog" | "AdwMessageDialog", "heading") => If("heading-use-markup"),
        ("AdwAlertDialog" | "AdwMessageDialog", "body") => If("body-use-markup"),
        ("AdwPreferencesRow" | "AdwToast", "title")
        | ("AdwActionRow" | "AdwExpanderRow", "subtitle") => Unless("use-markup"),
        _ => return None,
    })
}

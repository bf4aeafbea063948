//! Tells a misspelt class from one of an application or another library.

use crate::catalogue::{self, Class, Library, ValueType};
use crate::check::gtk3;
use crate::{Fault, suggest};

/// The prefixes under which a name that is nearly in the catalogue is a misspelling.
const PREFIXES: [&str; 4] = ["Gtk", "Adw", "Gdk", "Gsk"];

/// What other languages call the fundamental types.
const TYPE_SPELLINGS: [(&str, &str); 8] = [
    ("string", "gchararray"),
    ("str", "gchararray"),
    ("gstring", "gchararray"),
    ("bool", "gboolean"),
    ("boolean", "gboolean"),
    ("i32", "gint"),
    ("u32", "guint"),
    ("f64", "gdouble"),
];

/// Whether [`check`](crate::check()) reports a name outside the catalogue as a misspelling, unless it is
/// among the [`Options::known_classes`](crate::Options::known_classes).
pub fn is_misspelt_class(name: &str) -> bool {
    misspelling(name).is_some()
}

/// The error for a name that cannot be a class of the application or of another library.
pub(crate) fn misspelling(name: &str) -> Option<Fault> {
    if ValueType::named(name).is_some() || is_installed_class(name) {
        return None;
    }
    let fault = Fault::error("class", format!("there is no class `{name}`"));
    let is_type_name = name.len() > 2
        && name
            .chars()
            .all(|it| it.is_ascii_alphanumeric() || "_-+".contains(it));
    gtk3::class(name).or_else(|| match meant(name) {
        Some(meant) => Some(fault.help(format!("did you mean `{meant}`?"))),
        None => (!is_type_name).then(|| fault.help("write a GType name, such as `GtkLabel`")),
    })
}

fn meant(name: &str) -> Option<&'static str> {
    let classes = || catalogue::classes().iter().map(Class::name);
    let letters = |text: &str| {
        let mut letters = text.to_ascii_lowercase().into_bytes();
        letters.sort_unstable();
        letters
    };
    let (prefix, rest) = name.split_at_checked(3)?;
    let rest = rest.trim_start_matches(['.', ':']);
    if PREFIXES
        .iter()
        .any(|known| letters(known) == letters(prefix))
    {
        let elsewhere = PREFIXES
            .iter()
            .find_map(|prefix| catalogue::class(&format!("{prefix}{rest}")));
        let edits = if rest.len() > 6 { 2 } else { 1 };
        return match elsewhere {
            // GTK takes over models and the like from libadwaita, under its own prefix.
            Some(class)
                if class.library() == Library::Adw && prefix == "Gtk" && !class.is_widget() =>
            {
                None
            }
            Some(class) => Some(class.name()),
            None => suggest::within(name, classes(), edits),
        };
    }
    if name.starts_with(char::is_lowercase) {
        let spelt = TYPE_SPELLINGS
            .iter()
            .find(|(other, _)| *other == name)
            .map(|it| it.1);
        return spelt.or_else(|| suggest::did_you_mean(name, ValueType::fundamental_names()));
    }
    // A short name that begins with `G` may resemble a class of GLib by chance.
    (name.starts_with('G') && name.len() > 8).then(|| suggest::within(name, classes(), 1))?
}

/// Whether the catalogue has a class, or another library whose GIR file is installed.
pub fn is_installed_class(name: &str) -> bool {
    catalogue::any_class(name).is_some()
}

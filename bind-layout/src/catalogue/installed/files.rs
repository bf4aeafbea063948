//! Finds the GIR file that defines a type, and the type in it.

use crate::markup::{self, Element};
use std::sync::{LazyLock, OnceLock};
use std::{collections::HashMap, env, fs, path::PathBuf};

/// The namespaces in the catalogue, with the prefix of their GType names. Their files are never read.
pub(super) const CATALOGUED: [(&str, &str); 9] = [
    ("GLib", "G"),
    ("GObject", "G"),
    ("Gio", "G"),
    ("GdkPixbuf", "Gdk"),
    ("Pango", "Pango"),
    ("Gdk", "Gdk"),
    ("Gsk", "Gsk"),
    ("Gtk", "Gtk"),
    ("Adw", "Adw"),
];

struct File {
    namespace: String,
    path: PathBuf,
    gir: OnceLock<Option<Gir>>,
}

/// The GIR file of a library that is built on GTK 4.
pub(super) struct Gir {
    pub namespace: String,
    text: String,
    /// Where each GType name is declared.
    types: HashMap<String, usize>,
}

/// A library's types begin with its namespace, as `GtkSourceView` does with `GtkSource`.
pub(super) fn defining(type_name: &str) -> Option<&'static Gir> {
    static FILES: LazyLock<Vec<File>> = LazyLock::new(list);
    let files = FILES
        .iter()
        .filter(|file| type_name.starts_with(&file.namespace));
    let mut girs = files.filter_map(|file| file.gir.get_or_init(|| Gir::read(file)).as_ref());
    girs.find(|gir| gir.types.contains_key(type_name))
}

fn list() -> Vec<File> {
    let data = env::var_os("XDG_DATA_DIRS").unwrap_or("/usr/local/share:/usr/share".into());
    let named = env::var_os("GI_GIR_PATH").unwrap_or_default();
    let folders =
        env::split_paths(&named).chain(env::split_paths(&data).map(|it| it.join("gir-1.0")));
    let entries = folders
        .filter_map(|folder| fs::read_dir(folder).ok())
        .flatten()
        .flatten();
    let file = |entry: fs::DirEntry| {
        let namespace = entry
            .file_name()
            .to_str()?
            .strip_suffix(".gir")?
            .split_once('-')?
            .0
            .to_owned();
        let is_other = !CATALOGUED.iter().any(|(known, _)| *known == namespace);
        is_other.then(|| File {
            namespace,
            path: entry.path(),
            gir: OnceLock::new(),
        })
    };
    entries.filter_map(file).collect()
}

impl Gir {
    fn read(file: &File) -> Option<Self> {
        const DECLARATION: &str = "glib:type-name=\"";
        let text = fs::read_to_string(&file.path).ok()?;
        let (includes, _) = text.split_once("<namespace")?;
        if !includes.contains(r#"name="Gtk" version="4.0""#) && !includes.contains(r#"name="Adw""#)
        {
            return None;
        }
        let name_at = |at: usize| {
            Some((
                text[at + DECLARATION.len()..].split('"').next()?.to_owned(),
                at,
            ))
        };
        let types = text
            .match_indices(DECLARATION)
            .filter_map(|(at, _)| name_at(at))
            .collect();
        Some(Self {
            namespace: file.namespace.clone(),
            text,
            types,
        })
    }

    /// The element that declares a type.
    pub fn definition(&self, type_name: &str) -> Option<Element> {
        let element = &self.text[self.text[..*self.types.get(type_name)?].rfind('<')?..];
        let tag = element[1..].split_whitespace().next()?;
        let closing = format!("</{tag}>");
        markup::parse(&element[..element.find(&closing)? + closing.len()])
            .ok()?
            .pop()
    }
}

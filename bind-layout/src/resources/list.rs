//! One resource list.

use crate::markup::{self, Element};
use std::{fs, path::PathBuf};

pub(super) struct List {
    pub path: PathBuf,
    pub entries: Vec<Entry>,
    text: String,
}

/// One `<file>`.
pub(super) struct Entry {
    /// Its prefix and its alias or name.
    pub resource: String,
    /// Its name, relative to a source folder.
    pub file: String,
}

impl List {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            entries: Vec::new(),
            text: String::new(),
        }
    }

    /// Whether a file name is that of a list, as `app.gresource.xml.in` and `resources.xml` are.
    pub fn is_named(name: &str) -> bool {
        let name = name.trim_end_matches(".in");
        (name.contains("resource") && name.ends_with(".xml")) || name.ends_with(".gresource")
    }

    /// Reads the file, and parses it if it has changed.
    pub fn refresh(&mut self) {
        let text = fs::read_to_string(&self.path).unwrap_or_default();
        if text != self.text {
            let roots = markup::parse(text.trim_start_matches('\u{feff}')).unwrap_or_default();
            self.entries = roots
                .iter()
                .flat_map(|root| root.children_named("gresource"))
                .flat_map(entries)
                .collect();
            self.text = text;
        }
    }
}

fn entries(group: &Element) -> impl Iterator<Item = Entry> {
    let prefix = group.attribute("prefix").map_or("", |prefix| prefix);
    group.children_named("file").map(move |file| {
        let name = file.text.trim();
        let alias = file.attribute("alias").map_or(name, |alias| alias);
        Entry {
            resource: normalise(&format!("{prefix}/{alias}")),
            file: name.to_owned(),
        }
    })
}

impl Entry {
    /// Whether it has placeholders such as `@APP_PATH@`, and some values for them give `resource`.
    pub fn fits_with_placeholders(&self, resource: &str) -> bool {
        let fits = || {
            let (first, rest) = self.resource.split_once('@')?;
            let (middle, last) = rest.rsplit_once('@')?;
            let between = resource.strip_prefix(first)?.strip_suffix(last)?;
            let mut literals = middle.split('@').skip(1).step_by(2);
            literals.try_fold(between, |rest, literal| Some(rest.split_once(literal)?.1))
        };
        fits().is_some()
    }
}

/// A resource path with one slash before each of its parts.
pub(super) fn normalise(path: &str) -> String {
    let parts = path
        .trim_start_matches("resource:")
        .split('/')
        .filter(|part| !matches!(*part, "" | "."));
    parts.flat_map(|part| ["/", part]).collect()
}

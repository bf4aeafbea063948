//! One resource list.

use crate::markup::{self, Element};
use std::path::{Path, PathBuf};
use std::{fs, io::Read};

pub(crate) struct List {
    pub path: PathBuf,
    pub entries: Vec<Entry>,
    text: String,
}

/// One `<file>`.
pub(crate) struct Entry {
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

    /// Whether a file is a list, as `app.gresource.xml.in` and `resources.xml` are.
    pub fn is_one(path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let name = name.trim_end_matches(".in");
        (name.contains("resource") && name.ends_with(".xml"))
            || (name.ends_with(".gresource") && !is_compiled(path))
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

/// A few projects give their list the ending of a compiled bundle, so the first bytes decide.
fn is_compiled(path: &Path) -> bool {
    let mut signature = [0; 8];
    let read = fs::File::open(path).and_then(|mut file| file.read_exact(&mut signature));
    // The second is the other byte order.
    read.is_err() || [b"GVariant", b"raVGtnai"].contains(&&signature)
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
    /// How much of its resource path is outside placeholders.
    pub fn spelt_out(&self) -> usize {
        self.resource.split('@').step_by(2).map(str::len).sum()
    }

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
pub(crate) fn normalise(path: &str) -> String {
    let parts = path
        .trim_start_matches("resource:")
        .split('/')
        .filter(|part| !matches!(*part, "" | "."));
    parts.flat_map(|part| ["/", part]).collect()
}

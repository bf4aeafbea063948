//! A schema file, and the files beside it that it needs.

use super::{attribute, definition, is};
use crate::markup::{self, Element};
use crate::{Fault, Location, source::Source, suggest};
use std::path::{Path, PathBuf};
use std::{fs, iter};

/// The text of one file, and the schemas, enums and flags in it.
pub(super) struct Document {
    pub path: PathBuf,
    pub name: String,
    pub text: String,
    pub definitions: Vec<Element>,
}

impl Document {
    pub fn read(path: &Path, name: &str) -> Result<Self, Fault> {
        let refuse = |why| Fault::error("schema", format!("{name}{why}"));
        let text = fs::read_to_string(path);
        let text = text.map_err(|error| refuse(format!(" cannot be read: {error}")))?;
        let text = text.trim_start_matches('\u{feff}').to_owned();
        let lists = markup::parse(&text).map_err(|error| {
            let (location, fault): (Location, Fault) = *error;
            let line = Source::new(name, &text).place(location).line;
            refuse(format!(":{line}: {}", fault.message)).maybe_help(fault.help)
        })?;
        Ok(Self {
            path: path.to_owned(),
            name: name.to_owned(),
            definitions: lists.into_iter().flat_map(|list| list.children).collect(),
            text,
        })
    }

    /// This document, after those of its folder that define what it refers to.
    pub fn with_what_it_needs(self) -> Vec<Self> {
        let mut neighbours = None;
        let mut documents = vec![self];
        loop {
            let all: Vec<_> = documents.iter().flat_map(|it| &it.definitions).collect();
            let found = undefined(&all).find_map(|(kind, id)| {
                let neighbours = neighbours.get_or_insert_with(|| documents[0].neighbours());
                let defines = |it: &Self| it.definitions.iter().any(|it| is(it, kind, id));
                let index = neighbours.iter().position(defines)?;
                Some(neighbours.remove(index))
            });
            match found {
                Some(needed) => documents.insert(0, needed),
                None => break,
            }
        }
        // GLib needs a definition before its use, and enums refer to nothing.
        documents.sort_by_key(|it| it.definitions.iter().any(|it| it.name == "schema"));
        documents
    }

    fn neighbours(&self) -> Vec<Self> {
        let entries = self.path.parent().and_then(|it| fs::read_dir(it).ok());
        let read = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let built = name.trim_end_matches(".in");
            let is_schema = built.ends_with(".gschema.xml") || built.ends_with(".enums.xml");
            let name = Path::new(&self.name).with_file_name(&name);
            is_schema.then(|| Self::read(&entry.path(), &name.to_string_lossy()).ok())?
        };
        let mut found = Vec::from_iter(entries.into_iter().flatten().flatten().filter_map(read));
        found.sort_by(|a, b| a.name.cmp(&b.name));
        found
    }
}

/// What the application's own build has yet to supply, if that is why a schema does not compile.
pub(super) fn excuse(all: &[&Element]) -> Option<String> {
    let mut texts = all.iter().flat_map(|it| values_below(it));
    if let Some(placeholder) = texts.find_map(crate::source::placeholder) {
        return Some(format!("it holds the placeholder `@{placeholder}@`"));
    }
    let (kind, id) = undefined(all).next()?;
    // A generated file may define it, unless it is a misspelling of an id that is here.
    let known = all.iter().map(|it| attribute(it, "id"));
    let is_mistake = known.clone().any(|it| it == id) || suggest::within(id, known, 2).is_some();
    (!is_mistake).then(|| format!("no file in its folder defines the {kind} `{id}`"))
}

/// The texts in which GLib does not accept a placeholder.
fn values_below(element: &Element) -> Vec<&str> {
    let attributes = ["path", "min", "max", "value"].map(|name| attribute(element, name));
    let is_value = element.name == "default" || element.name == "override";
    let values = attributes
        .into_iter()
        .chain(is_value.then(|| element.text.as_str()));
    // Inside quotes, or between the slashes of a path, it is text like any other.
    let is_text =
        |it: &str| it.trim().starts_with(['\'', '"']) || (it.starts_with('/') && it.ends_with('/'));
    let below = element.children.iter().flat_map(values_below);
    values.filter(|it| !is_text(it)).chain(below).collect()
}

/// The kind and id of each thing that `all` refer to but do not define.
fn undefined<'a>(all: &'a [&Element]) -> impl Iterator<Item = (&'static str, &'a str)> {
    const REFERENCES: [(&str, &str); 4] = [
        ("extends", "schema"),
        ("list-of", "schema"),
        ("enum", "enum"),
        ("flags", "flags"),
    ];
    let elements = all
        .iter()
        .flat_map(|it| iter::once(*it).chain(&it.children));
    let references = elements.flat_map(|element| {
        let reference = |(name, kind)| Some((kind, element.attribute(name)?.as_str()));
        REFERENCES.into_iter().filter_map(reference)
    });
    references.filter(|(kind, id)| definition(all, kind, id).is_none())
}

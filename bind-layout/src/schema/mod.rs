//! GSettings schemas: their keys, the values of each key, and the compiled form.

mod compile;
mod document;
mod key;

pub use key::{Key, Values};

use crate::{Fault, Warning, markup::Element};
use document::{Document, excuse};
use std::iter;
use std::path::{Path, PathBuf};

/// A `*.gschema.xml` file that has no mistake.
#[derive(Debug)]
pub struct SchemaFile {
    /// Its schemas. There is at least one.
    pub schemas: Vec<Schema>,
    /// The files beside it that define what it refers to, and last the file itself.
    pub files: Vec<PathBuf>,
    /// What `glib-compile-schemas` makes of it, or a warning that says why it cannot be compiled
    /// before the application is installed.
    pub compiled: Result<Vec<u8>, Fault>,
}

/// One `<schema>`.
#[derive(Debug, Clone)]
pub struct Schema {
    /// Its id, which may hold a placeholder such as `@APP_ID@`.
    pub id: String,
    /// Where its keys are stored. A relocatable schema has no path.
    pub path: Option<String>,
    /// Its own keys, and those of the schemas that it extends.
    pub keys: Vec<Key>,
}

impl Schema {
    /// The key of this name, which is spelt with dashes.
    pub fn key(&self, name: &str) -> Option<&Key> {
        self.keys.iter().find(|key| key.name == name)
    }

    fn read(schema: &Element, all: &[&Element]) -> Self {
        let base = |schema: &&Element| definition(all, "schema", schema.attribute("extends")?);
        let chain = iter::successors(Some(schema), base).take(all.len());
        let members: Vec<_> = chain.flat_map(|schema| &schema.children).collect();
        let named = |name| members.iter().filter(move |it| it.name == name);
        let key = |key: &&Element| {
            let name = attribute(key, "name");
            let changed = named("override").find(|it| attribute(it, "name") == name);
            Key::read(key, changed.copied(), all)
        };
        Self {
            id: attribute(schema, "id").to_owned(),
            path: schema.attribute("path").map(ToString::to_string),
            keys: named("key").map(key).collect(),
        }
    }
}

impl SchemaFile {
    /// Reads and compiles the file at `path`. Messages call it `name`.
    ///
    /// # Errors
    /// If the file cannot be read, has no schema, or is refused by `glib-compile-schemas`.
    pub fn read(path: &Path, name: &str) -> Result<Self, Fault> {
        let own = Document::read(path, name)?;
        if !own.definitions.iter().any(|it| it.name == "schema") {
            return Err(Fault::error("schema", format!("{name} has no `<schema>`")));
        }
        let documents = own.with_what_it_needs();
        let all: Vec<_> = documents.iter().flat_map(|it| &it.definitions).collect();
        let compiled = match compile::compile(&documents) {
            Some(Ok(compiled)) => Ok(compiled),
            Some(Err(fault)) => Err(excuse(&all).ok_or(fault)?),
            None => Err("`glib-compile-schemas` could not be run".to_owned()),
        };
        let own = documents.last().into_iter().flat_map(|it| &it.definitions);
        let schemas = own.filter(|it| it.name == "schema");
        Ok(Self {
            schemas: schemas.map(|it| Schema::read(it, &all)).collect(),
            files: documents.iter().map(|it| it.path.clone()).collect(),
            compiled: compiled.map_err(|reason| {
                let message = format!("{name} cannot be embedded, because {reason}");
                Fault::warning(Warning::NotEmbedded, message)
                    .help("the program will run only where this schema is installed")
            }),
        })
    }
}

fn definition<'a>(all: &[&'a Element], kind: &str, id: &str) -> Option<&'a Element> {
    all.iter().copied().find(|it| is(it, kind, id))
}

fn is(element: &Element, kind: &str, id: &str) -> bool {
    element.name == kind && attribute(element, "id") == id
}

fn attribute<'a>(element: &'a Element, name: &str) -> &'a str {
    element.attribute(name).map_or("", |text| text.as_str())
}

//! Reads and compiles a GSettings schema file.

use std::{env, fs, path::PathBuf, process::Command};

use bind_layout::markup::{self, Element};
use syn::LitStr;

use crate::check::layout::load::existing_file;

/// The file, its text, and its `<schema>`s, of which there is at least one.
pub fn read(path: &LitStr) -> syn::Result<(PathBuf, String, Vec<Element>)> {
    let file = existing_file(path, "schema file")?;
    let refuse = |why: String| syn::Error::new(path.span(), format!("{}{why}", path.value()));
    let text =
        fs::read_to_string(&file).map_err(|error| refuse(format!(" cannot be read: {error}")))?;
    let text = text.trim_start_matches('\u{feff}').to_owned();
    let elements = markup::parse(&text).map_err(|error| {
        let line = text
            .bytes()
            .take(error.0.start)
            .filter(|byte| *byte == b'\n')
            .count()
            + 1;
        refuse(format!(":{line}: {}", error.1))
    })?;
    let schemas: Vec<_> = elements
        .iter()
        .flat_map(|list| list.children_named("schema"))
        .cloned()
        .collect();
    if schemas.is_empty() {
        Err(refuse(" has no `<schema>`".into()))
    } else {
        Ok((file, text, schemas))
    }
}

pub fn attribute<'a>(element: &'a Element, name: &str) -> &'a str {
    element.attribute(name).map_or("", |text| text.as_str())
}

/// A key of `schema`, or of one among `all` that it extends.
pub fn key<'a>(schema: &'a Element, all: &'a [Element], name: &str) -> Option<&'a Element> {
    let extended = |schema: &&Element| {
        all.iter().find(|it| {
            Some(attribute(it, "id")) == schema.attribute("extends").map(|it| it.as_str())
        })
    };
    let chain = std::iter::successors(Some(schema), extended).take(all.len());
    chain
        .flat_map(|schema| schema.children_named("key"))
        .find(|key| attribute(key, "name") == name)
}

pub fn variant_type(key: &Element) -> &str {
    let of_choices = if key.attribute("flags").is_some() {
        "as"
    } else {
        "s"
    };
    key.attribute("type")
        .map_or(of_choices, |text| text.as_str())
}

/// `None` for a schema that does not compile by itself.
pub fn compile(schema: &str) -> Option<Vec<u8>> {
    let folder = env::temp_dir().join(format!(
        "bind-schema-{}-{:?}",
        std::process::id(),
        std::thread::current().id()
    ));
    fs::create_dir(&folder).ok()?;
    let compiled = fs::write(folder.join("view.gschema.xml"), schema)
        .ok()
        .and_then(|()| {
            let mut programs = [env!("BIND_COMPILE_SCHEMAS"), "glib-compile-schemas"].into_iter();
            programs.find_map(|program| {
                Command::new(program)
                    .arg("--strict")
                    .arg(&folder)
                    .output()
                    .ok()
            })?;
            fs::read(folder.join("gschemas.compiled")).ok()
        });
    fs::remove_dir_all(&folder).ok();
    compiled
}

//! Whether other crates may add actions and classes to a program.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use toml::de::{DeTable, DeValue};

use super::files::DEVELOPMENT;

/// What code that is out of sight may add.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outside {
    Nothing,
    /// A C library's widgets, and the actions in their own groups.
    Widgets,
    Anything,
}

/// Crates that can reach an action map or a widget.
const TOOLKIT: &[&str] = &["bind-core", "gio", "gtk4", "libadwaita"];

/// Crates that build on those, but whose classes and actions are the catalogue's, or never in a layout.
const FAMILIAR: &[&str] = &["ashpd", "gdk", "glib", "gsk", "gst-plugin-", "pango"];

/// The answer, and the files that it comes from.
pub fn outside(package: &Path, root: Option<&Path>) -> (Outside, Vec<PathBuf>) {
    let mut locks = package.ancestors().map(|it| it.join("Cargo.lock"));
    let mut read = vec![package.join("Cargo.toml")];
    read.extend(locks.find(|it| it.is_file()));
    read.retain(|it| it.is_file());
    let [manifest, lock] = [0, 1].map(|it| fs::read_to_string(read.get(it)?).ok());
    let [manifest, lock] = [&manifest, &lock].map(|text| {
        let table = DeTable::parse_recoverable(text.as_deref().unwrap_or_default());
        DeValue::Table(table.0.into_inner())
    });
    let is_for_development = |root: &Path| {
        DEVELOPMENT
            .iter()
            .any(|it| root.starts_with(package.join(it)))
    };
    let is_program = root.is_some_and(is_for_development)
        || manifest.get("bin").is_some()
        || ["src/main.rs", "src/bin"]
            .iter()
            .any(|it| package.join(it).exists());
    let name = field(&manifest, "package").and_then(|it| field(it, "name")?.as_str());
    let graph = graph(&lock);
    let is_used = graph.values().flatten().any(|it| Some(*it) == name);
    let outside = match name.and_then(|it| graph.get(it)) {
        _ if !is_program || is_used => Outside::Anything,
        Some(direct) => greatest(direct.iter().copied(), &graph),
        None => {
            let listed = field(&manifest, "dependencies").and_then(DeValue::as_table);
            let named = listed.into_iter().flatten().map(|(key, entry)| {
                let renamed = field(entry.get_ref(), "package").and_then(DeValue::as_str);
                renamed.unwrap_or(key.get_ref())
            });
            greatest(named, &graph)
        }
    };
    (outside, read)
}

type Graph<'a> = BTreeMap<&'a str, Vec<&'a str>>;

fn greatest<'a>(crates: impl Iterator<Item = &'a str>, graph: &Graph) -> Outside {
    let adds = |name: &str| match graph.get(name) {
        _ if TOOLKIT.contains(&name) || FAMILIAR.iter().any(|it| name.starts_with(it)) => {
            Outside::Nothing
        }
        Some(_) if !builds_on_toolkit(name, graph) => Outside::Nothing,
        Some(own) if own.contains(&&*format!("{name}-sys")) => match own.contains(&"gtk4") {
            true => Outside::Widgets,
            false => Outside::Nothing,
        },
        _ => Outside::Anything,
    };
    crates.map(adds).max().unwrap_or(Outside::Nothing)
}

fn builds_on_toolkit(name: &str, graph: &Graph) -> bool {
    let (mut unvisited, mut waiting) = (graph.clone(), vec![name]);
    while let Some(name) = waiting.pop() {
        if TOOLKIT.contains(&name) {
            return true;
        }
        waiting.extend(unvisited.remove(name).unwrap_or_default());
    }
    false
}

/// The dependencies of each package in a Cargo.lock.
fn graph<'a>(lock: &'a DeValue<'a>) -> Graph<'a> {
    let list = |of, key| {
        field(of, key)
            .and_then(DeValue::as_array)
            .into_iter()
            .flatten()
    };
    let mut graph = Graph::new();
    for package in list(lock, "package").map(|it| it.get_ref()) {
        let name = field(package, "name").and_then(DeValue::as_str);
        let entries = list(package, "dependencies").filter_map(|it| it.get_ref().as_str());
        let names = entries.filter_map(|it| it.split(' ').next());
        graph
            .entry(name.unwrap_or_default())
            .or_default()
            .extend(names);
    }
    graph
}

fn field<'a>(table: &'a DeValue<'a>, key: &str) -> Option<&'a DeValue<'a>> {
    Some(table.get(key)?.get_ref())
}

//! Adds `bind-core` to a manifest, wherever and whenever the crate has GTK.

use super::changes::Changes;
use super::document::{self, edit, push};
use super::workspace::{Dependency, Package, Workspace};
use std::{io, path::Path};
use toml_edit::{Array, InlineTable, Item, Table, TableLike, Value};

const BIND: &str = "bind-core";

pub fn add_bind(
    workspace: &Workspace,
    package: &Package,
    names_adw: bool,
    changes: &mut Changes,
) -> io::Result<()> {
    let named = |name: &'static str| {
        package
            .dependencies
            .iter()
            .filter(move |it| it.name == name)
    };
    let toolkit = ["gtk4", "libadwaita", "relm4"]
        .into_iter()
        .find(|it| package.depends_on(it));
    let mut beside = Vec::from_iter(toolkit.into_iter().flat_map(named));
    if beside.iter().any(|it| it.kind.is_none() && !it.optional) {
        beside.retain(|it| it.kind.is_none());
    }
    let is_for_tests = !beside.is_empty() && beside.iter().all(|it| it.kind.is_some());
    let is_new = !named(BIND).any(|it| it.kind.is_none() || is_for_tests);
    let is_optional = match is_new {
        true => beside.iter().any(|it| it.optional),
        false => named(BIND).any(|it| it.optional),
    };
    let mut entry = source();
    edit(&workspace.manifest(), changes, |root| {
        let shared = root
            .get_mut("workspace")
            .and_then(|it| it.get_mut("dependencies"));
        if let Some(shared) = shared.and_then(Item::as_table_like_mut)
            && !package.depends_on(BIND)
        {
            insert(shared, &entry);
            entry = InlineTable::from_iter([("workspace", true)]);
        }
    })?;
    edit(&package.manifest_path, changes, |manifest| {
        if is_new {
            // Cargo allows one source, and the tests may have chosen it.
            let entry = entries(manifest)
                .next()
                .and_then(|it| as_inline(it))
                .unwrap_or(entry);
            add(manifest, package, &beside, &entry);
        }
        for adw in named("libadwaita").filter(|it| it.optional) {
            let feature = format!("{BIND}{}/adw", if is_optional { "?" } else { "" });
            follow(manifest, package, adw, &feature);
        }
        let needs_adw = named("libadwaita").any(|it| !it.optional)
            || (names_adw && !package.depends_on("libadwaita"));
        let has_adw = named(BIND).any(|it| it.features.iter().any(|it| it == "adw"));
        if needs_adw && !has_adw {
            entries(manifest).for_each(turn_on_adw);
        }
    })
}

fn entries(manifest: &mut Table) -> impl Iterator<Item = &mut Item> {
    (dependency_tables(manifest).into_iter())
        .filter_map(|it| it.1.get_mut(BIND).filter(|it| !it.is_none()))
}

fn as_inline(dependency: &Item) -> Option<InlineTable> {
    let mut table = match dependency.clone().into_value().ok()? {
        Value::InlineTable(table) => table,
        version => InlineTable::from_iter([("version", version)]),
    };
    table.fmt();
    table.decor_mut().clear();
    Some(table)
}

/// The `bind-core` that belongs to this program: that of its checkout, or else the release.
fn source() -> InlineTable {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(BIND);
    // Cargo marks its own checkouts so, and may delete them.
    let lasts =
        checkout.join("Cargo.toml").is_file() && !checkout.with_file_name(".cargo-ok").exists();
    InlineTable::from_iter([match checkout.to_str() {
        Some(path) if lasts => ("path", path),
        _ => ("version", env!("CARGO_PKG_VERSION")),
    }])
}

fn add(manifest: &mut Table, package: &Package, beside: &[&Dependency], entry: &InlineTable) {
    if beside.is_empty() {
        let table = manifest.entry("dependencies").or_insert(toml_edit::table());
        table
            .as_table_like_mut()
            .into_iter()
            .for_each(|it| insert(it, entry));
    }
    for toolkit in beside {
        let mut entry = entry.clone();
        if toolkit.optional {
            entry.insert("optional", true.into());
            follow(manifest, package, toolkit, &format!("dep:{BIND}"));
        }
        for (is_for_tests, table) in dependency_tables(manifest) {
            if is_for_tests == toolkit.kind.is_some() && table.contains_key(toolkit.key()) {
                insert(table, &entry);
            }
        }
    }
}

/// The tables of every platform, and whether each is for tests only.
fn dependency_tables(manifest: &mut dyn TableLike) -> Vec<(bool, &mut dyn TableLike)> {
    let mut tables = Vec::new();
    for (key, item) in manifest.iter_mut() {
        match (key.get(), item.as_table_like_mut()) {
            ("dependencies", Some(table)) => tables.push((false, table)),
            ("dev-dependencies" | "dev_dependencies", Some(table)) => tables.push((true, table)),
            ("target", Some(platforms)) => {
                let platforms = platforms
                    .iter_mut()
                    .filter_map(|it| it.1.as_table_like_mut());
                tables.extend(platforms.flat_map(dependency_tables));
            }
            _ => {}
        }
    }
    tables
}

fn insert(table: &mut dyn TableLike, entry: &InlineTable) {
    if !table.contains_key(BIND) {
        let version = entry.get("version").filter(|_| entry.len() == 1).cloned();
        document::insert(table, BIND, version.unwrap_or(entry.clone().into()));
    }
}

fn turn_on_adw(dependency: &mut Item) {
    if let Some(version) = dependency.as_value().filter(|it| it.is_str()) {
        let mut table = as_inline(dependency).unwrap_or_default();
        *table.decor_mut() = version.decor().clone();
        *dependency = table.into();
    }
    let is_short = dependency.is_inline_table() && dependency.get("features").is_none();
    if let Some(table) = dependency.as_table_like_mut() {
        push(
            table.entry("features").or_insert(Array::new().into()),
            "adw",
        );
    }
    if let Some(table) = dependency.as_inline_table_mut().filter(|_| is_short) {
        table.fmt();
    }
}

/// Adds `value` to each feature that turns on an optional dependency.
fn follow(manifest: &mut Table, package: &Package, dependency: &Dependency, value: &str) {
    let key = dependency.key();
    let enables = |it: &String| it.strip_prefix("dep:") == Some(key);
    for (name, values) in &package.features {
        // `key/feature` turns on the dependency, and the feature of its name if there is one.
        let is_indirect = |it: &String| it.split_once('/').is_some_and(|it| it.0 == key);
        if values.iter().any(enables)
            || (!package.features.contains_key(key) && values.iter().any(is_indirect))
        {
            let features = manifest.entry("features").or_insert(toml_edit::table());
            push(
                features[name].or_insert(Array::from_iter(values).into()),
                value,
            );
        }
    }
}

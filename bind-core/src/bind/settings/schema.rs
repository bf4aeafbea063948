//! Chooses between the installed schema and the copy that the build embedded.

use std::{
    cell::RefCell,
    collections::{HashMap, hash_map::Entry},
};

use gtk::{gio, glib};

thread_local! {
    /// By the address of the compiled copy and the id, since each row of a list may ask.
    static FOUND: RefCell<HashMap<(*const u8, String), gio::SettingsSchema>> = RefCell::default();
}

pub(super) fn find(id: &str, compiled: &'static [u8]) -> Result<gio::SettingsSchema, String> {
    FOUND.with_borrow_mut(
        |found| match found.entry((compiled.as_ptr(), id.to_owned())) {
            Entry::Occupied(known) => Ok(known.get().clone()),
            Entry::Vacant(place) => Ok(place.insert(choose(id, compiled)?).clone()),
        },
    )
}

/// The installed schema `id` if it is up to date, since it has the system's own defaults. Otherwise
/// the `compiled` copy, so that an application runs before it is installed.
fn choose(id: &str, compiled: &[u8]) -> Result<gio::SettingsSchema, String> {
    let installed = gio::SettingsSchemaSource::default().and_then(|source| source.lookup(id, true));
    // GLib aborts on opening a schema that has no path.
    let installed = installed.filter(|schema| schema.path().is_some());
    match (installed, embedded(id, compiled)) {
        (Some(installed), Ok(embedded)) if !has_keys_of(&installed, &embedded) => Ok(embedded),
        (Some(installed), _) => Ok(installed),
        (None, embedded) => embedded,
    }
}

/// Every key counts, bound or not: GLib aborts when the program reads one that is missing.
fn has_keys_of(installed: &gio::SettingsSchema, embedded: &gio::SettingsSchema) -> bool {
    // A key's range tells its type too.
    let is_same = |name: &str| installed.key(name).range() == embedded.key(name).range();
    (embedded.list_keys().iter()).all(|name| installed.has_key(name) && is_same(name))
}

fn embedded(id: &str, compiled: &[u8]) -> Result<gio::SettingsSchema, String> {
    let source = load(compiled)?;
    let (ids, _relocatable) = source.list_schemas(false);
    let closest = ids.iter().max_by_key(|written| likeness(written, id));
    let closest = closest.filter(|written| likeness(written, id).is_some());
    let schema = closest.and_then(|written| source.lookup(written, false));
    schema.ok_or_else(|| "the schema file of the build has no schema with that id".into())
}

/// How much of `id` is spelt out in `written`, where a placeholder such as `@APP_ID@` stands for
/// any text. `None` if they differ.
fn likeness(written: &str, id: &str) -> Option<usize> {
    let (Some((start, _)), Some((_, end))) = (written.split_once('@'), written.rsplit_once('@'))
    else {
        return (written == id).then_some(usize::MAX);
    };
    (id.strip_prefix(start)?.ends_with(end)).then_some(start.len() + end.len())
}

/// GLib reads schemas only from a folder. It maps the file into memory, so the file can be deleted.
fn load(compiled: &[u8]) -> Result<gio::SettingsSchemaSource, String> {
    if compiled.is_empty() {
        return Err("the build could not embed it".into());
    }
    let failed =
        |error: &dyn std::fmt::Display| format!("its embedded copy failed to load: {error}");
    let folder = glib::mkdtemp_full(glib::tmp_dir().join("bind-schema-XXXXXX"), 0o700);
    let folder = folder.ok_or_else(|| failed(&std::io::Error::last_os_error()))?;
    let written = std::fs::write(folder.join("gschemas.compiled"), compiled);
    let parent = gio::SettingsSchemaSource::default();
    let source = gio::SettingsSchemaSource::from_directory(&folder, parent.as_ref(), false);
    drop(std::fs::remove_dir_all(&folder));
    written.map_err(|error| failed(&error))?;
    source.map_err(|error| failed(&error))
}

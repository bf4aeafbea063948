//! The Rust files that may define a class.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use super::subclass::{self, Subclass};

/// An editor keeps this process alive, so what is remembered is good only for the same text.
pub(super) fn subclasses(file: &Path) -> Vec<Arc<Subclass>> {
    type Known = BTreeMap<PathBuf, (String, Vec<Arc<Subclass>>)>;
    static KNOWN: Mutex<Known> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let text = fs::read_to_string(file).unwrap_or_default();
    let (seen, subclasses) = known.entry(file.to_owned()).or_default();
    if *seen != text {
        *subclasses = subclass::all_in(&text).into_iter().map(Arc::new).collect();
        *seen = text;
    }
    subclasses.clone()
}

/// The files below `top` that seem to give `class` as a `NAME`. If the remembered index is out of
/// date, the class only goes unchecked.
pub(super) fn naming(class: &str, top: &Path) -> Vec<PathBuf> {
    type Index = Vec<(String, PathBuf)>;
    static INDICES: Mutex<BTreeMap<PathBuf, Index>> = Mutex::new(BTreeMap::new());
    let mut indices = INDICES.lock().unwrap_or_else(PoisonError::into_inner);
    let index = indices.entry(top.to_owned()).or_insert_with(|| {
        let names_in = |file: PathBuf| {
            let text = fs::read_to_string(&file).unwrap_or_default();
            let after_keyword = text.split("const NAME").skip(1);
            let names = after_keyword.filter_map(|rest| rest.split('"').nth(1));
            Vec::from_iter(names.map(|name| (name.to_owned(), file.clone())))
        };
        rust_files(top).into_iter().flat_map(names_in).collect()
    });
    let entries = index.iter().filter(|(name, _)| name == class);
    entries.map(|(_, file)| file.clone()).collect()
}

/// Leaves out hidden folders, links, Cargo's output and other packages.
fn rust_files(top: &Path) -> Vec<PathBuf> {
    let (mut files, mut folders) = (Vec::new(), vec![top.to_owned()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let path = entry.path();
            let is_apart = || {
                let marks = ["Cargo.toml", "CACHEDIR.TAG"];
                entry.file_name().as_encoded_bytes().starts_with(b".")
                    || marks.iter().any(|mark| path.join(mark).exists())
            };
            match entry.file_type() {
                Ok(kind) if kind.is_dir() && !is_apart() => folders.push(path),
                Ok(kind) if kind.is_file() && path.extension() == Some("rs".as_ref()) => {
                    files.push(path);
                }
                _ => {}
            }
        }
    }
    files
}

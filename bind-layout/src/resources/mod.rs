//! Finds the file behind a resource path, through a crate's `*.gresource.xml` lists.

mod choice;
mod list;
mod tree;

use crate::{Fault, suggest};
use list::Entry;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

pub(crate) use list::{List, normalise};
pub(crate) use tree::{Tree, project_around};

/// The file behind a resource path.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Found {
    /// The layout: the listed file, or the `.blp` that it is compiled from.
    pub layout: PathBuf,
    /// The other files that the answer depends on: the lists, and any copies of the layout.
    pub lists: Vec<PathBuf>,
}

/// Finds the file for a path such as `/org/x/login.ui`. The lists inside the crate come first, then
/// those of the workspace or Meson project around it.
///
/// # Errors
/// If no list has the path, its file is not on disk, or it leads to files that differ.
pub fn find(crate_folder: &Path, resource: &str) -> Result<Found, Fault> {
    // The folders are searched once in a process, and again only when a path is not found.
    static TREES: Mutex<BTreeMap<PathBuf, Tree>> = Mutex::new(BTreeMap::new());
    let mut trees = TREES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(Ok(found)) = trees
        .get_mut(crate_folder)
        .map(|tree| search(tree, resource))
    {
        return Ok(found);
    }
    let mut tree = Tree::walk(crate_folder);
    let mut outcome = search(&mut tree, resource);
    let is_missing = outcome
        .as_ref()
        .is_err_and(|it| it.name != choice::AMBIGUOUS);
    if is_missing && let Some(project) = project_around(crate_folder) {
        tree.extend_to(&project);
        outcome = search(&mut tree, resource);
    }
    trees.insert(crate_folder.to_owned(), tree);
    outcome
}

fn search(tree: &mut Tree, resource: &str) -> Result<Found, Fault> {
    tree.lists.iter_mut().for_each(List::refresh);
    let resource = normalise(resource);
    let entries = || {
        tree.lists
            .iter()
            .flat_map(|list| list.entries.iter().map(move |entry| (list, entry)))
    };
    let fits =
        |entry: &Entry| entry.resource == resource || entry.fits_with_placeholders(&resource);
    let matches = || entries().filter(|(_, entry)| fits(entry));
    let mut candidates = Vec::new();
    for (list, entry) in matches() {
        for layout in tree.locate(list, &entry.file) {
            // The crate's own source comes first, and then the entry that spells out the most.
            let is_own = !tree.is_foreign(&list.path) && !tree.is_foreign(&layout);
            candidates.push(((is_own, entry.spelt_out()), layout));
        }
    }
    if let Some(best) = candidates.iter().map(|(rank, _)| *rank).max() {
        let files = candidates.into_iter().filter(|(rank, _)| *rank == best);
        let files: Vec<_> = files.map(|(_, layout)| layout).collect();
        let layout = choice::choose(&resource, &files, &tree.root)?.clone();
        let lists = tree.lists.iter().map(|list| list.path.clone());
        let lists = lists
            .chain(files.into_iter().filter(|it| *it != layout))
            .collect();
        return Ok(Found { layout, lists });
    }
    let (message, help) = match matches().next() {
        Some((list, Entry { file, .. })) => {
            let list = list.path.display();
            let message = format!("{list} takes `{resource}` from `{file}`, which is not on disk");
            (message, None)
        }
        None if tree.lists.is_empty() => (
            format!("found no `*.gresource.xml` that could list `{resource}`"),
            None,
        ),
        None => {
            let help = suggest::nearest(&resource, entries().map(|it| &*it.1.resource));
            (format!("no `*.gresource.xml` lists `{resource}`"), help)
        }
    };
    Err(Fault::error("resource", message).maybe_help(help))
}

//! The resource lists and layouts under a folder.

use super::list::List;
use std::fs;
use std::path::{Path, PathBuf};

/// Files that mark a folder as a build's output, whatever its name.
const BUILD_MARKS: [&str; 2] = ["CACHEDIR.TAG", "meson-info"];

pub(super) struct Tree {
    root: PathBuf,
    pub lists: Vec<List>,
    layouts: Vec<PathBuf>,
}

impl Tree {
    pub fn walk(root: &Path) -> Self {
        let mut tree = Self {
            root: root.to_owned(),
            lists: Vec::new(),
            layouts: Vec::new(),
        };
        tree.visit(root, None);
        tree
    }

    /// Adds what else is in a folder above the root.
    pub fn extend_to(&mut self, project: &Path) {
        let visited = std::mem::replace(&mut self.root, project.to_owned());
        self.visit(project, Some(&visited));
    }

    /// The file that a list means. The build names its source folders where we cannot see them, so
    /// after the list's folder and those above it, the one file with that ending will do.
    pub fn locate(&self, list: &List, file: &str) -> Option<PathBuf> {
        let names = [PathBuf::from(file), Path::new(file).with_extension("blp")];
        let folders = list
            .path
            .ancestors()
            .skip(1)
            .take_while(|folder| folder.starts_with(&self.root));
        let mut near = folders.flat_map(|folder| names.iter().map(|name| folder.join(name)));
        near.find(|path| path.is_file()).or_else(|| {
            names.iter().find_map(|name| {
                let mut ending = self
                    .layouts
                    .iter()
                    .filter(|path| path.ends_with(name) && path.is_file());
                ending.next().filter(|_| ending.next().is_none()).cloned()
            })
        })
    }

    fn visit(&mut self, folder: &Path, visited: Option<&Path>) {
        let mut entries: Vec<_> = fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .collect();
        let is_mark =
            |entry: &fs::DirEntry| BUILD_MARKS.iter().any(|mark| entry.file_name() == *mark);
        if Some(folder) == visited || entries.iter().any(is_mark) {
            return;
        }
        entries.sort_by_cached_key(fs::DirEntry::file_name);
        for entry in entries {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with('.') || name == "target" || name == "node_modules" {
                continue;
            } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                self.visit(&entry.path(), visited);
            } else if List::is_named(&name) {
                self.lists.push(List::new(entry.path()));
            } else if name.ends_with(".ui") || name.ends_with(".blp") {
                self.layouts.push(entry.path());
            }
        }
    }
}

/// The nearest folder above a crate that is a Cargo workspace or a Meson project, within its
/// repository.
pub(super) fn project_around(crate_folder: &Path) -> Option<PathBuf> {
    let holds =
        |path: PathBuf, mark| fs::read_to_string(path).is_ok_and(|text| text.contains(mark));
    let inside = crate_folder
        .ancestors()
        .take_while(|folder| !folder.join(".git").exists());
    let mut above = inside.filter_map(Path::parent);
    let project = above.find(|it| {
        holds(it.join("Cargo.toml"), "[workspace") || holds(it.join("meson.build"), "project(")
    });
    project.map(Path::to_owned)
}

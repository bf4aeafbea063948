//! The resource lists, layouts and other files under a folder.

use super::list::List;
use std::fs;
use std::path::{Path, PathBuf};

/// Files that mark a folder as a build's output, whatever its name.
const BUILD_MARKS: [&str; 2] = ["CACHEDIR.TAG", "meson-info"];

/// Weaker signs of a folder that is not the crate's own source. They only settle a tie.
const FOREIGN_NAMES: [&str; 4] = ["build", "builddir", "flatpak_app", "subprojects"];
const FOREIGN_MARKS: [&str; 4] = [
    "build.ninja",
    "CMakeCache.txt",
    "config.status",
    "Cargo.toml",
];

pub(crate) struct Tree {
    crate_folder: PathBuf,
    pub root: PathBuf,
    pub lists: Vec<List>,
    pub layouts: Vec<PathBuf>,
    pub others: Vec<PathBuf>,
}

impl Tree {
    pub fn walk(root: &Path) -> Self {
        let mut tree = Self {
            crate_folder: root.to_owned(),
            root: root.to_owned(),
            lists: Vec::new(),
            layouts: Vec::new(),
            others: Vec::new(),
        };
        tree.visit(root, None);
        tree
    }

    /// Adds what else is in a folder above the root.
    pub fn extend_to(&mut self, project: &Path) {
        let visited = std::mem::replace(&mut self.root, project.to_owned());
        self.visit(project, Some(&visited));
    }

    /// The files that `list` may mean by `file`, as XML or as Blueprint.
    ///
    /// The application's build names its source folders where we cannot see them. So the list's
    /// folder and those above it come first, and then any file whose path ends that way.
    pub fn locate(&self, list: &List, file: &str) -> Vec<PathBuf> {
        let names = [PathBuf::from(file), Path::new(file).with_extension("blp")];
        let folders = list.path.ancestors().skip(1);
        for folder in folders.take_while(|folder| folder.starts_with(&self.root)) {
            let near = names.iter().map(|name| folder.join(name));
            let near: Vec<_> = near.filter(|path| path.is_file()).collect();
            if !near.is_empty() {
                return near;
            }
        }
        // `dialogs/window.ui` is not meant by `window.ui` if the list also names it in full.
        let is_listed_in_full = |path: &Path| {
            let mut others = list.entries.iter().filter(|it| it.file.len() > file.len());
            others.any(|it| path.with_extension("ui").ends_with(&it.file))
        };
        let ending = (self.layouts.iter()).filter(|path| names.iter().any(|it| path.ends_with(it)));
        ending
            .filter(|path| path.is_file() && !is_listed_in_full(path))
            .cloned()
            .collect()
    }

    /// Whether `path` is in a build folder, or belongs to another crate or Meson subproject.
    pub fn is_foreign(&self, path: &Path) -> bool {
        let is_foreign = |folder: &Path| {
            let name = folder.file_name().unwrap_or_default().to_string_lossy();
            FOREIGN_NAMES.contains(&name.trim_start_matches('_'))
                || FOREIGN_MARKS.iter().any(|mark| folder.join(mark).exists())
        };
        let folders = path.ancestors().skip(1);
        folders
            .take_while(|it| !self.crate_folder.starts_with(it))
            .any(is_foreign)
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
            } else if List::is_one(&entry.path()) {
                self.lists.push(List::new(entry.path()));
            } else if name.ends_with(".ui") || name.ends_with(".blp") {
                self.layouts.push(entry.path());
            } else {
                self.others.push(entry.path());
            }
        }
    }
}

/// The nearest folder above a crate that is a Cargo workspace or a Meson project, within its
/// repository.
pub(crate) fn project_around(crate_folder: &Path) -> Option<PathBuf> {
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

//! The files around a layout: icons, resource lists, style sheets and what xgettext reads.
//!
//! Nothing is looked for until a check asks, and then only once.

mod assets;
mod icons;
mod styles;
mod translations;

pub use icons::icon_stem;

use crate::resources::{List, Tree, project_around};
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::{fmt, fs, iter, mem};

/// What the Rust source of a crate mentions.
pub trait Code: Send + Sync + fmt::Debug {
    /// Whether one file has all of `words`, each as an identifier or a whole string. `-` is `_`.
    fn has_together(&self, words: &[&str]) -> bool;

    /// Whether some string holds `part`.
    fn has_in_a_string(&self, part: &str) -> bool;
}

/// A crate, with the workspace or Meson project around it.
pub struct Project {
    folder: PathBuf,
    is_crate: bool,
    own: OnceLock<Tree>,
    whole: OnceLock<Tree>,
    is_whole: OnceLock<bool>,
    icons: OnceLock<icons::Icons>,
    style_classes: OnceLock<BTreeSet<String>>,
    potfiles: OnceLock<Option<translations::Potfiles>>,
    layouts: OnceLock<Vec<(PathBuf, String)>>,
    resources: OnceLock<HashSet<String>>,
    read: Mutex<BTreeSet<PathBuf>>,
}

impl Project {
    /// The project of the crate in `folder`.
    pub fn of_crate(folder: &Path) -> Self {
        Self {
            is_crate: true,
            ..Self::of_folder(folder)
        }
    }

    /// Files that belong to no known crate. What they lack may well be elsewhere.
    pub fn of_folder(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            is_crate: false,
            own: OnceLock::new(),
            whole: OnceLock::new(),
            is_whole: OnceLock::new(),
            icons: OnceLock::new(),
            style_classes: OnceLock::new(),
            potfiles: OnceLock::new(),
            layouts: OnceLock::new(),
            resources: OnceLock::new(),
            read: Mutex::default(),
        }
    }

    /// The files that checks have read since the last call. A change to one may change a verdict.
    pub fn take_read_files(&self) -> BTreeSet<PathBuf> {
        mem::take(&mut self.read.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Whether all of the application's files are in sight.
    pub(crate) fn is_whole(&self) -> bool {
        *self.is_whole.get_or_init(|| {
            let is_alone = project_around(&self.folder).is_none();
            let reaches_out = || self.read(&self.folder.join("build.rs")).contains("\"../");
            self.is_crate && !(is_alone && reaches_out())
        })
    }

    /// The path of each resource that a list gives. One may have placeholders.
    pub(crate) fn resources(&self) -> &HashSet<String> {
        self.resources.get_or_init(|| {
            let entries = self.lists().flat_map(|list| &list.entries);
            entries.map(|entry| entry.resource.clone()).collect()
        })
    }

    /// Whether a layout other than `own` has each of `parts` in its text.
    pub(crate) fn has_other_layout_with(&self, own: Option<&Path>, parts: &[&str]) -> bool {
        let layouts = self.layouts.get_or_init(|| {
            let read = |path: &PathBuf| (path.clone(), self.read(path).replace('_', "-"));
            self.tree().layouts.iter().map(read).collect()
        });
        let own = own.and_then(|it| fs::canonicalize(it).ok());
        layouts.iter().any(|(path, text)| {
            parts.iter().all(|it| text.contains(&it.replace('_', "-")))
                && fs::canonicalize(path).ok() != own
        })
    }

    pub(crate) fn lists(&self) -> impl Iterator<Item = &List> {
        self.tree().lists.iter()
    }

    /// The crate's folder, then each project around it.
    fn roots(&self) -> impl Iterator<Item = PathBuf> {
        iter::successors(Some(self.folder.clone()), |it| project_around(it))
    }

    fn tree(&self) -> &Tree {
        self.whole.get_or_init(|| {
            let mut tree = Tree::walk(&self.folder);
            self.roots().skip(1).for_each(|it| tree.extend_to(&it));
            self.with_lists(tree)
        })
    }

    /// Only the crate's folder, which is quick to search even in a large workspace.
    fn own_tree(&self) -> &Tree {
        (self.own).get_or_init(|| self.with_lists(Tree::walk(&self.folder)))
    }

    fn with_lists(&self, mut tree: Tree) -> Tree {
        for list in &mut tree.lists {
            list.refresh();
            self.note(&list.path);
        }
        tree
    }

    /// The text of a file, or none if it cannot be read.
    fn read(&self, file: &Path) -> String {
        let bytes = fs::read(file).inspect(|_| self.note(file));
        let text = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
        text.trim_start_matches('\u{feff}').to_owned()
    }

    fn note(&self, file: &Path) {
        if file.is_file() {
            let mut read = self.read.lock().unwrap_or_else(PoisonError::into_inner);
            read.insert(file.to_owned());
        }
    }

    /// What a message calls a file.
    fn name_of(&self, file: &Path) -> String {
        let relative = self.roots().find_map(|it| file.strip_prefix(it).ok());
        relative.unwrap_or(file).display().to_string()
    }
}

impl fmt::Debug for Project {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Project").field(&self.folder).finish()
    }
}

/// The name of a file, without the `.in` of one that the application's build fills in.
fn file_name(path: &Path) -> &str {
    let name = path.file_name().and_then(|it| it.to_str());
    name.unwrap_or_default().trim_end_matches(".in")
}

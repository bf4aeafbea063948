//! What the Rust source of a package says, for the checks that look beyond one struct.
//!
//! The source is scanned and never compiled, so each fact is either sure or marked as unknown.

mod class_views;
mod dependencies;
pub mod facts;
mod files;
mod index;
pub mod tokens;

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use self::{
    class_views::ClassViews,
    facts::{Holder, Owner},
};
use bind_layout::{Code, Options, Project};

pub use self::{
    dependencies::Outside,
    files::{File, below as rust_files},
    index::Index,
};
use crate::compiler;

/// The source of a package. Nothing is read before it is asked for.
pub struct Package {
    pub(crate) folder: PathBuf,
    /// The first file of the crate that is being compiled.
    pub(crate) root: Option<PathBuf>,
    project: Arc<Project>,
    files: OnceLock<Vec<Arc<File>>>,
    index: OnceLock<Arc<Index>>,
    outside: OnceLock<Outside>,
    class_views: OnceLock<ClassViews>,
    holders: OnceLock<BTreeMap<PathBuf, Vec<Owner>>>,
    reliance: Mutex<Reliance>,
}

/// The files that a verdict rests on.
#[derive(Default)]
struct Reliance {
    is_on_all: bool,
    known: BTreeSet<PathBuf>,
    untold: Vec<PathBuf>,
}

impl Package {
    /// The package whose Cargo.toml is in `folder`.
    pub fn read(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            root: None,
            project: Arc::new(Project::of_crate(folder)),
            files: OnceLock::new(),
            index: OnceLock::new(),
            outside: OnceLock::new(),
            class_views: OnceLock::new(),
            holders: OnceLock::new(),
            reliance: Mutex::default(),
        }
    }

    /// The package that a macro is used in. The compiler reads it once. An editor, which keeps the
    /// macros loaded while the files change, reads it again for each use.
    pub(crate) fn at_hand() -> Arc<Self> {
        static COMPILED: OnceLock<Option<Arc<Package>>> = OnceLock::new();
        let read = || Self::read(&compiler::crate_folder());
        let compiled = || {
            let root = Some(compiler::crate_root()?);
            Some(Arc::new(Self { root, ..read() }))
        };
        let compiled = COMPILED.get_or_init(compiled).clone();
        compiled.unwrap_or_else(|| Arc::new(read()))
    }

    /// The folder of its Cargo.toml.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Lets the checks of a layout see this source, and the files around it.
    pub fn in_sight(self: &Arc<Self>, options: Options) -> Options {
        Options {
            project: Some(self.project.clone()),
            code: Some(self.clone()),
            ..options
        }
    }

    fn files(&self) -> &[Arc<File>] {
        self.files.get_or_init(|| {
            // Its own classes cannot be seen, so a namesake in the package would be taken for one.
            if compiler::is_lone_doctest() {
                return Vec::new();
            }
            let mut paths = files::below(&self.folder, self.root.as_deref());
            paths.extend(self.root.clone().filter(|it| !paths.contains(it)));
            paths.iter().map(|it| File::read(it)).collect()
        })
    }

    /// Whoever reads it says what the answer rests on, with [`Self::found_in`].
    pub(crate) fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::of(self.files()))
    }

    pub(crate) fn class_views(&self) -> &ClassViews {
        self.found_in(None);
        self.class_views.get_or_init(|| ClassViews::of(self))
    }

    /// The name of each class that it defines.
    pub(crate) fn classes(&self) -> impl Iterator<Item = &str> {
        let views = self.class_views().named.keys();
        self.index().classes.keys().chain(views).map(String::as_str)
    }

    pub(crate) fn has_class(&self, name: &str) -> bool {
        match self.index().classes.get(name) {
            Some(files) => self.found_in(Some(&files[0].path)),
            None => self.class_views().named.contains_key(name),
        }
    }

    /// The structs whose layout is in `file`, which is a canonical path.
    pub(crate) fn holders_of(&self, file: &Path) -> Vec<&Holder> {
        let by_file = self.holders.get_or_init(|| {
            let mut by_file = BTreeMap::<_, Vec<_>>::new();
            for (owner, holder) in &self.index().holders {
                let file = holder.layout_file(&self.folder);
                by_file
                    .entry(file.unwrap_or_default())
                    .or_default()
                    .push(owner.clone());
            }
            by_file
        });
        let owners = by_file.get(file).into_iter().flatten();
        owners.filter_map(|it| self.index().holder(it)).collect()
    }

    /// What code that is out of sight may add to the program.
    pub(crate) fn outside(&self) -> Outside {
        self.found_in(None);
        *self.outside.get_or_init(|| {
            let (outside, read) = dependencies::outside(&self.folder, self.root.as_deref());
            self.rely_on(&read);
            match self.index().has_unseen_code || compiler::is_lone_doctest() {
                true => Outside::Anything,
                false => outside,
            }
        })
    }

    /// Notes that a verdict rests on this file. What was found nowhere rests on them all.
    pub(crate) fn found_in(&self, file: Option<&Path>) -> bool {
        let mut reliance = self.reliance();
        if file.is_none() && !std::mem::replace(&mut reliance.is_on_all, true) {
            reliance.add(self.files().iter().map(|it| &*it.path));
        }
        reliance.add(file);
        file.is_some()
    }

    pub(crate) fn rely_on<'a>(&self, files: impl IntoIterator<Item = &'a PathBuf>) {
        self.reliance().add(files.into_iter().map(PathBuf::as_path));
    }

    /// The files that verdicts have come to rest on since the last call. Not all are modules of the
    /// crate, so the compiler has to be told of them.
    pub(crate) fn newly_read(&self) -> Vec<PathBuf> {
        self.rely_on(&self.project.take_read_files());
        std::mem::take(&mut self.reliance().untold)
    }

    fn reliance(&self) -> MutexGuard<'_, Reliance> {
        self.reliance.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether a string is exactly this, other than where it only refers to an action, a page or a
    /// response.
    pub(crate) fn mentions(&self, text: &str) -> bool {
        self.found_in(self.index().mentions.get(text).map(|it| &**it))
    }

    /// Whether a `format!` could give this name, or an identifier could be turned into it.
    pub(crate) fn may_spell(&self, name: &str) -> bool {
        self.any_file(|facts| facts.strings.may_spell(name))
    }

    fn any_file(&self, holds: impl Fn(&facts::Facts) -> bool) -> bool {
        let file = self.files().iter().find(|it| holds(it.facts()));
        self.found_in(file.map(|it| &*it.path))
    }
}

impl Code for Package {
    fn has_together(&self, words: &[&str]) -> bool {
        self.any_file(|facts| words.iter().all(|it| facts.strings.has(it)))
    }

    fn has_in_a_string(&self, part: &str) -> bool {
        self.any_file(|facts| facts.strings.all.iter().any(|it| it.contains(part)))
    }
}

impl Reliance {
    fn add<'a>(&mut self, files: impl IntoIterator<Item = &'a Path>) {
        for file in files {
            if self.known.insert(file.to_owned()) {
                self.untold.push(file.to_owned());
            }
        }
    }
}

impl fmt::Debug for Package {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.folder.fmt(f)
    }
}

//! The Rust files of a package.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use super::facts::Facts;

/// The folders of the programs that only a package's developers build.
pub const DEVELOPMENT: [&str; 3] = ["benches", "examples", "tests"];

pub struct File {
    pub path: Arc<Path>,
    pub text: String,
    facts: OnceLock<Facts>,
}

impl File {
    /// An editor keeps this process alive, so what is remembered is good only for the same text.
    pub fn read(path: &Path) -> Arc<Self> {
        static KNOWN: Mutex<BTreeMap<PathBuf, Arc<File>>> = Mutex::new(BTreeMap::new());
        let text = fs::read_to_string(path).unwrap_or_default();
        let text = text.trim_start_matches('\u{feff}');
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(file) = known.get(path).filter(|it| it.text == text) {
            return file.clone();
        }
        let file = Arc::new(Self {
            path: path.into(),
            text: text.to_owned(),
            facts: OnceLock::new(),
        });
        known.insert(path.to_owned(), file.clone());
        file
    }

    pub fn facts(&self) -> &Facts {
        self.facts.get_or_init(|| Facts::of(&self.text, &self.path))
    }
}

/// The files that may be part of the program whose first file is `root`, or else of any program.
/// Leaves out hidden folders, the output of builds, and other packages.
pub fn below(package: &Path, root: Option<&Path>) -> Vec<PathBuf> {
    let (mut files, mut folders) = (Vec::new(), vec![package.to_owned()]);
    let mut links = Vec::from_iter(package.canonicalize());
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let path = entry.path();
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            } else if path.extension() == Some("rs".as_ref()) && path.is_file() {
                files.push(path);
            } else if entry.file_type().is_ok_and(|it| it.is_file())
                || is_apart(&path, package, root)
            {
                continue;
            } else if !path.is_symlink() {
                folders.push(path);
            } else if let Ok(target) = path.canonicalize()
                && path.starts_with(package.join("src"))
                && !links
                    .iter()
                    .any(|it| it.starts_with(&target) || target.starts_with(it))
            {
                links.push(target);
                folders.push(path);
            }
        }
    }
    files.sort();
    files
}

fn is_apart(folder: &Path, package: &Path, root: Option<&Path>) -> bool {
    const MARKS: [&str; 4] = ["Cargo.toml", "CACHEDIR.TAG", "meson-info", "pyvenv.cfg"];
    let is_other_program = |root: &Path| {
        let is_beside = folder
            .parent()
            .is_some_and(|it| it != package && root.starts_with(it));
        !root.starts_with(folder)
            && (DEVELOPMENT.iter().any(|it| folder == package.join(it))
                || (is_beside && !folder.ends_with("bin") && is_program(folder)))
    };
    root.is_some_and(is_other_program) || MARKS.iter().any(|mark| folder.join(mark).exists())
}

/// Whether Cargo finds a program of its own there. Elsewhere, `main.rs` may be a module.
fn is_program(folder: &Path) -> bool {
    let is_among_programs = |parent: &Path| {
        DEVELOPMENT
            .iter()
            .chain(&["bin"])
            .any(|it| parent.ends_with(it))
    };
    folder.parent().is_some_and(is_among_programs) && folder.join("main.rs").exists()
}

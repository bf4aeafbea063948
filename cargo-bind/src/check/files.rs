//! Finds the layouts under the paths given.

use bind_layout::{Diagnostic, Fault, Place, Severity};
use ignore::WalkBuilder;
use std::collections::HashSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};

/// The files to check, and what kept the search from finding more.
#[derive(Default)]
pub(super) struct Search {
    /// Once each, and in a steady order.
    pub files: Vec<PathBuf>,
    pub problems: Vec<Diagnostic>,
}

/// Each file that is named, and the layouts in each folder.
pub(super) fn find(paths: &[PathBuf]) -> Search {
    let mut search = Search::default();
    for path in paths {
        match path.metadata() {
            Ok(it) if it.is_dir() => search.walk(path),
            Ok(_) => search.files.push(path.clone()),
            Err(error) => search.problems.push(unreadable(path, error)),
        }
    }
    let mut seen = HashSet::new();
    search
        .files
        .retain(|file| seen.insert(without_dot(file).to_owned()));
    search
}

/// What messages call a file.
pub(super) fn name_of(path: &Path) -> String {
    without_dot(path).to_string_lossy().into_owned()
}

fn without_dot(path: &Path) -> &Path {
    let rest = path.strip_prefix(".").ok();
    rest.filter(|it| !it.as_os_str().is_empty()).unwrap_or(path)
}

impl Search {
    fn walk(&mut self, folder: &Path) {
        let walk = WalkBuilder::new(folder)
            .require_git(false)
            .sort_by_file_name(Ord::cmp)
            .build();
        for entry in walk {
            match entry {
                Ok(entry) if entry.path_is_symlink() && !entry.path().exists() => {
                    self.problems.push(dangling(entry.path()));
                }
                Ok(entry) if is_layout(entry.path()) && entry.path().is_file() => {
                    self.files.push(entry.into_path());
                }
                Ok(_) => {}
                Err(ignore::Error::WithPath { path, err }) => {
                    // The walker's own error would repeat the path.
                    let cause = err.io_error().and_then(std::error::Error::source);
                    let cause = cause.map_or_else(|| err.to_string(), ToString::to_string);
                    self.problems.push(unreadable(&path, cause));
                }
                Err(error) => self.problems.push(unreadable(folder, error)),
            }
        }
    }
}

fn is_layout(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ending.eq_ignore_ascii_case("ui") || ending.eq_ignore_ascii_case("blp")
}

fn unreadable(path: &Path, cause: impl Display) -> Diagnostic {
    let name = name_of(path);
    Fault::error("unreadable", format!("cannot read {name}: {cause}")).at(Place::of_file(&name))
}

/// An error if the link is named like a layout. Any other link gets a warning, since it may have
/// led to a folder of layouts.
fn dangling(link: &Path) -> Diagnostic {
    let target = link.read_link().unwrap_or_default();
    let cause = format!(
        "it is a link to {}, which cannot be reached",
        target.display()
    );
    let mut problem = unreadable(link, cause);
    if !is_layout(link) {
        problem.severity = Severity::Warning;
    }
    problem
}

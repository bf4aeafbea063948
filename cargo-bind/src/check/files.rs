//! Finds the layouts under the paths given.

use ignore::WalkBuilder;
use std::path::{Path, PathBuf};
use std::{collections::HashSet, io};

/// Each file that is named, and the layouts in each folder, once each and in a steady order.
pub(super) fn find(paths: &[PathBuf]) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let unreadable =
            |error| io::Error::other(format!("cannot read {}: {error}", path.display()));
        if path.metadata().map_err(unreadable)?.is_dir() {
            files.extend(search(path)?);
        } else {
            files.push(path.clone());
        }
    }
    if files.is_empty() {
        let folders: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
        return Err(io::Error::other(format!(
            "found no `.ui` or `.blp` file in {}",
            folders.join(", ")
        )));
    }
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(file.strip_prefix(".").unwrap_or(file).to_owned()));
    Ok(files)
}

fn search(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let walk = WalkBuilder::new(folder)
        .require_git(false)
        .sort_by_file_name(Ord::cmp)
        .build();
    let mut files = Vec::new();
    for entry in walk {
        let path = entry.map_err(io::Error::other)?.into_path();
        let has_ending = |ending| {
            path.extension()
                .is_some_and(|it| it.eq_ignore_ascii_case(ending))
        };
        if (has_ending("ui") || has_ending("blp")) && path.is_file() {
            files.push(path);
        }
    }
    Ok(files)
}

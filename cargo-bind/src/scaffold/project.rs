//! What the crate around a layout provides.

use std::path::{Path, PathBuf};
use std::{env, process::Command};

/// The crate that a view is written for.
#[derive(Debug, Clone)]
pub struct Project {
    /// The layout's path, relative to the crate's `Cargo.toml`.
    pub layout_path: String,
    /// The features that its GTK bindings are built with, such as `v4_10` and `v1_4`.
    pub features: Vec<String>,
}

impl Project {
    /// The crate above a file, or else the one in the current folder.
    pub fn around(file: &Path) -> Self {
        let absolute = file.canonicalize().unwrap_or_else(|_| file.to_owned());
        let folder = absolute
            .ancestors()
            .find(|folder| folder.join("Cargo.toml").is_file());
        let relative = folder
            .and_then(|folder| absolute.strip_prefix(folder).ok())
            .unwrap_or(file);
        Self {
            layout_path: relative.to_string_lossy().into_owned(),
            features: features(folder.unwrap_or(Path::new("."))).unwrap_or_default(),
        }
    }
}

/// Asks Cargo, in a way that changes and downloads nothing.
fn features(folder: &Path) -> Option<Vec<String>> {
    let output = Command::new(env::var_os("CARGO").map_or(PathBuf::from("cargo"), PathBuf::from))
        .args([
            "tree", "--frozen", "--edges", "normal", "--prefix", "none", "--format", "{p} {f}",
        ])
        .current_dir(folder)
        .output();
    let tree = String::from_utf8(output.ok()?.stdout).ok()?;
    let bindings = tree
        .lines()
        .filter(|line| line.starts_with("gtk4 ") || line.starts_with("libadwaita "));
    Some(
        bindings
            .flat_map(|line| line.split([' ', ',']))
            .map(str::to_owned)
            .collect(),
    )
}

//! The Rust source that each layout belongs to.

use bind_codegen::Package;
use bind_layout::{Diagnostic, Layout, Options};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, sync::Arc};

/// Each package by its folder, so that its source is read once.
pub(super) struct Packages(BTreeMap<PathBuf, Arc<Package>>);

impl Packages {
    pub fn around(layouts: &[PathBuf]) -> Self {
        let mut packages = BTreeMap::new();
        for layout in layouts.iter().flat_map(fs::canonicalize) {
            if let Some(folder) = layout
                .ancestors()
                .find(|it| it.join("Cargo.toml").is_file())
            {
                packages
                    .entry(folder.to_owned())
                    .or_insert_with(|| Arc::new(Package::read(folder)));
            }
        }
        Self(packages)
    }

    /// The package of a file with this canonical path.
    pub fn of(&self, file: &Path) -> Option<&Arc<Package>> {
        file.ancestors().find_map(|it| self.0.get(it))
    }

    pub fn check(&self, layout: &Layout, file: &Path, options: &Options) -> Vec<Diagnostic> {
        let [file, here] =
            [fs::canonicalize(file), env::current_dir()].map(Result::unwrap_or_default);
        match self.of(&file) {
            Some(package) => bind_codegen::check_in_package(layout, &file, package, options, &here),
            None => bind_layout::check(layout, options),
        }
    }
}

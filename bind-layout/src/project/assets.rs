//! The files that a preview takes from a project.

use super::Project;
use crate::resources::normalise;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

impl Project {
    /// The file behind a resource path.
    pub fn resource_file(&self, resource: &str) -> Option<PathBuf> {
        let (tree, resource) = (self.tree(), normalise(resource));
        self.lists().find_map(|list| {
            let mut entries = list.entries.iter();
            let entry = entries
                .find(|it| it.resource == resource || it.fits_with_placeholders(&resource))?;
            let elsewhere = || {
                tree.others
                    .iter()
                    .find(|it| it.ends_with(&entry.file))
                    .cloned()
            };
            tree.locate(list, &entry.file)
                .into_iter()
                .next()
                .or_else(elsewhere)
        })
    }

    /// The folders that hold its images.
    pub fn icon_folders(&self) -> BTreeSet<&Path> {
        (self.icons().on_disk.values())
            .filter_map(|it| it.parent())
            .collect()
    }
}

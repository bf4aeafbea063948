//! The project that each layout belongs to.

use super::{files, packages::Packages};
use bind_layout::{Diagnostic, Options, Project};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(super) struct Projects {
    /// The files and folders that were asked for.
    asked: Vec<PathBuf>,
    /// By their folder, with the options of the first layout in each.
    known: BTreeMap<PathBuf, Options>,
}

impl Projects {
    pub fn new(asked: &[PathBuf]) -> Self {
        Self {
            asked: asked.iter().flat_map(fs::canonicalize).collect(),
            known: BTreeMap::new(),
        }
    }

    /// Adds the project of `file` to `options`: its crate, or else the folder that was asked for.
    pub fn complete(&mut self, file: &Path, packages: &Packages, options: Options) -> Options {
        let file = fs::canonicalize(file).unwrap_or_default();
        let package = packages.of(&file);
        let mut folders = file.ancestors().skip(1);
        let asked = folders.find(|it| self.asked.iter().any(|asked| asked == it));
        let Some(folder) = package.map(|it| it.folder()).or(asked).or(file.parent()) else {
            return options;
        };
        let first = self
            .known
            .entry(folder.to_owned())
            .or_insert_with(|| match package {
                Some(package) => package.in_sight(options.clone()),
                None => Options {
                    project: Some(Arc::new(Project::of_folder(folder))),
                    ..options.clone()
                },
            });
        Options {
            project: first.project.clone(),
            code: first.code.clone(),
            ..options
        }
    }

    /// The mistakes in the style sheets that are in the folders that were asked for.
    pub fn check_style_sheets(&self) -> Vec<Diagnostic> {
        let mut found = Vec::new();
        for (folder, options) in &self.known {
            let projects = options.project.iter();
            for mut diagnostic in projects.flat_map(|it| it.check_style_sheets(options, true)) {
                let file = folder.join(&diagnostic.place.path);
                if self.asked.iter().any(|asked| file.starts_with(asked)) {
                    let here = std::env::current_dir().unwrap_or_default();
                    diagnostic.place.path =
                        files::name_of(file.strip_prefix(here).unwrap_or(&file));
                    found.push(diagnostic);
                }
            }
        }
        found
    }
}

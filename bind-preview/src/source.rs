//! The layout's file, and the crate around it.

use bind_codegen::Package;
use bind_layout::{Diagnostic, Fault, Layout, Options, Place, Version};
use gtk::{gio, prelude::*};
use std::path::{Path, PathBuf};
use std::{env, fs, sync::Arc};

pub struct Source {
    file: PathBuf,
    /// What messages call the file.
    pub name: String,
    pub crate_folder: Option<PathBuf>,
    /// The versions that draw the layout, and the crate's files.
    pub options: Options,
}

impl Source {
    pub fn new(file: &Path) -> Self {
        let real = fs::canonicalize(file).unwrap_or_default();
        let crate_folder = real.ancestors().find(|it| it.join("Cargo.toml").is_file());
        let mut options = Options {
            gtk: Version::new(4, gtk::minor_version()),
            adw: Version::new(1, adw::minor_version()),
            pango: Version::parse(&gtk::pango::version_string()),
            without_code: true,
            ..Options::default()
        };
        if let Some(folder) = crate_folder {
            options = Arc::new(Package::read(folder)).in_sight(options);
        }
        Self {
            file: file.to_owned(),
            name: file.to_string_lossy().into_owned(),
            crate_folder: crate_folder.map(Path::to_owned),
            options,
        }
    }

    /// The layout as it is now, or its errors.
    ///
    /// The Rust source can clear a layout, as by exposing an object, but cannot stop its preview.
    pub fn load(&self) -> Result<Layout, Vec<Diagnostic>> {
        let layout = Layout::from_file(&self.file, &self.name, None)?;
        let mut errors = bind_layout::check(&layout, &self.options);
        errors.retain(Diagnostic::is_error);
        if let Some(folder) = self.crate_folder.as_ref().filter(|_| !errors.is_empty()) {
            let [file, here] =
                [fs::canonicalize(&self.file), env::current_dir()].map(Result::unwrap_or_default);
            let package = Package::read(folder);
            let confirmed =
                bind_codegen::check_in_package(&layout, &file, &package, &self.options, &here);
            errors.retain(|error| {
                confirmed
                    .iter()
                    .any(|it| it.is_error() && it.place == error.place)
            });
        }
        if errors.is_empty() {
            Ok(layout)
        } else {
            Err(errors)
        }
    }

    /// The file on this machine that a path, a `file:` URI or a resource of the layout stands for.
    pub fn find(&self, text: &str) -> Option<PathBuf> {
        let found = if text.starts_with("resource:") {
            self.options.project.as_ref()?.resource_file(text)?
        } else if text.starts_with("file:") {
            gio::File::for_uri(text).path()?
        } else {
            let folders = self
                .file
                .parent()
                .into_iter()
                .chain(self.crate_folder.as_deref());
            folders.map(|it| it.join(text)).find(|it| it.exists())?
        };
        fs::canonicalize(found).ok()
    }

    pub fn title(&self) -> String {
        self.file
            .file_name()
            .unwrap_or_default()
            .display()
            .to_string()
    }

    pub fn refusal(&self, message: String) -> Vec<Diagnostic> {
        vec![Fault::error("preview", message).at(Place::of_file(&self.name))]
    }
}

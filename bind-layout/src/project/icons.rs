//! The icons that a project brings with it.

use super::{Project, file_name};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

const IMAGE_ENDINGS: [&str; 4] = [".svg", ".png", ".xpm", ".gpa"];

/// Files that may install icons, or name those that a build script fetches.
const BUILD_FILES: [&str; 7] = [
    "meson.build",
    "Makefile",
    "justfile",
    "CMakeLists.txt",
    "PKGBUILD",
    ".toml",
    ".sh",
];

/// Each icon is kept as its [`icon_stem`].
pub(crate) struct Icons {
    /// Those that a resource list gives.
    pub listed: BTreeSet<String>,
    /// Every image among the project's files.
    pub on_disk: BTreeMap<String, PathBuf>,
    build_files: String,
}

impl Icons {
    /// Whether the application's build names this icon, or installs a whole folder of icons.
    pub fn may_be_installed(&self, stem: &str) -> bool {
        let is_part_of_name = |it: char| it.is_alphanumeric() || "-_".contains(it);
        let mut words = self.build_files.split(|it| !is_part_of_name(it));
        words.any(|word| icon_stem(word) == stem)
    }

    /// Whether the application's build may install images that it does not name one by one.
    pub fn may_install_folders(&self) -> bool {
        let signs = ["install_subdir", "*.svg", "*.png", "cp -r"];
        signs.iter().any(|it| self.build_files.contains(it))
    }
}

impl Project {
    pub(crate) fn icons(&self) -> &Icons {
        self.icons.get_or_init(|| {
            let files = || self.tree().others.iter();
            let is_of_build =
                |path: &&PathBuf| BUILD_FILES.iter().any(|it| file_name(path).ends_with(it));
            let listed = self.resources().iter();
            Icons {
                listed: listed
                    .filter_map(|path| of_file(path.rsplit('/').next()?))
                    .collect(),
                on_disk: files()
                    .filter_map(|path| Some((of_file(file_name(path))?, path.clone())))
                    .collect(),
                build_files: files()
                    .filter(is_of_build)
                    .map(|path| self.read(path) + "\n")
                    .collect(),
            }
        })
    }

    /// The name of the image file for an icon, if the project has one.
    pub(crate) fn icon_file(&self, stem: &str) -> Option<String> {
        let file = self.icons().on_disk.get(stem)?;
        self.note(file);
        Some(self.name_of(file))
    }
}

fn of_file(name: &str) -> Option<String> {
    let name = IMAGE_ENDINGS.iter().find_map(|it| name.strip_suffix(it))?;
    Some(icon_stem(name).to_owned())
}

/// An icon's name without the endings of its variants, among which GTK falls back.
pub fn icon_stem(name: &str) -> &str {
    let endings = [".symbolic", "-rtl", "-ltr", "-symbolic", "-rtl", "-ltr"];
    (endings.iter()).fold(name, |name, it| name.strip_suffix(it).unwrap_or(name))
}

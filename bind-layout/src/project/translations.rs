//! `po/POTFILES`, which lists the files that xgettext reads.

use super::Project;
use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

pub(super) struct Potfiles {
    name: String,
    root: PathBuf,
    /// The files that are listed or skipped, without their endings: a Blueprint stands for its XML.
    files: HashSet<PathBuf>,
    /// The stems of those that are not there, as the application's build may make them.
    generated: HashSet<OsString>,
}

impl Project {
    /// The name of the project's `POTFILES`, if it has one and that lacks `file`.
    pub(crate) fn potfiles_without(&self, file: &Path) -> Option<&str> {
        let find = || self.roots().find_map(|root| self.potfiles_in(&root));
        let list = self.potfiles.get_or_init(find).as_ref()?;
        let file = fs::canonicalize(file).ok()?.with_extension("");
        let is_listed = list.files.contains(&file) || list.generated.contains(file.file_name()?);
        (file.starts_with(&list.root) && !is_listed).then_some(&list.name)
    }

    fn potfiles_in(&self, root: &Path) -> Option<Potfiles> {
        let lists = ["POTFILES", "POTFILES.in"].map(|name| root.join("po").join(name));
        let mut potfiles = Potfiles {
            name: self.name_of(lists.iter().find(|it| it.is_file())?),
            root: fs::canonicalize(root).ok()?,
            files: HashSet::new(),
            generated: HashSet::new(),
        };
        for list in lists.iter().chain([&root.join("po/POTFILES.skip")]) {
            for line in self.read(list).lines().filter(|it| !it.starts_with('#')) {
                // intltool wrote the kind of file first, as in `[type: gettext/glade]`.
                let entry = root.join(line.rsplit(']').next().unwrap_or(line).trim());
                match fs::canonicalize(&entry) {
                    Ok(file) => _ = potfiles.files.insert(file.with_extension("")),
                    Err(_) => potfiles.generated.extend(entry.file_stem().map(Into::into)),
                }
            }
        }
        Some(potfiles)
    }
}

//! The new text of each file, which is written only when all of it is known.

use similar::TextDiff;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};
use tempfile::NamedTempFile;

#[derive(Default)]
pub struct Changes(BTreeMap<PathBuf, Change>);

struct Change {
    old: String,
    new: String,
}

impl Changes {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// `path` is canonical, so that a link stays a link.
    pub fn set(&mut self, path: &Path, old: &str, new: String) {
        if let Some(change) = self.0.get_mut(path) {
            change.new = new;
        } else if old != new {
            let old = old.to_owned();
            self.0.insert(path.to_owned(), Change { old, new });
        }
    }

    /// A file's text with the changes so far.
    pub fn text_of(&self, path: &Path) -> io::Result<String> {
        (self.0.get(path)).map_or_else(|| read(path), |it| Ok(it.new.clone()))
    }

    pub fn show(&self, out: &mut impl Write) -> io::Result<()> {
        for (path, Change { old, new }) in &self.0 {
            let (name, diff) = (name_of(path), TextDiff::from_lines(old, new));
            write!(out, "{}", diff.unified_diff().header(&name, &name))?;
        }
        Ok(())
    }

    /// Writes every text beside its file before the first one takes its file's place.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let mut ready = Vec::new();
        for (path, change) in &self.0 {
            let staged = stage(path, &change.new).map_err(|it| failed("write", path, &it))?;
            ready.push((path, staged.into_temp_path()));
        }
        // If this is cut short, no source is left without its dependency.
        ready.sort_by_key(|it| !it.0.ends_with("Cargo.toml"));
        for (path, staged) in ready {
            (staged.persist(path)).map_err(|it| failed("write", path, &it.error))?;
        }
        (self.0.keys()).try_for_each(|path| writeln!(out, "{}", name_of(path)))
    }
}

fn stage(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let metadata = path.metadata()?;
    if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut staged = NamedTempFile::new_in(path.with_file_name(""))?;
    staged.write_all(text.as_bytes())?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // For root in a container. Anyone else may be refused, and then owns the file.
        fchown(&staged, Some(metadata.uid()), Some(metadata.gid())).ok();
    }
    staged.as_file().set_permissions(metadata.permissions())?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

pub fn read(path: &Path) -> io::Result<String> {
    fs::read_to_string(path).map_err(|it| failed("read", path, &it))
}

fn failed(verb: &str, path: &Path, cause: &io::Error) -> io::Error {
    io::Error::other(format!("cannot {verb} {}: {cause}", name_of(path)))
}

/// What messages call a file.
pub fn name_of(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    (path.strip_prefix(here).unwrap_or(path).display()).to_string()
}

//! Keeps compiled Blueprints on disk, since the compiler needs a large part of a second for each.

use std::hash::{BuildHasher, DefaultHasher, Hasher, RandomState};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The place in the cache for one text.
pub(super) struct Entry {
    path: PathBuf,
    /// Everything that the XML depends on. It is stored before the XML and compared on reading,
    /// because two keys can have the same hash.
    key: String,
}

impl Entry {
    pub fn new(folder: &Path, compiler: &Path, blueprint: &str) -> Option<Self> {
        let installed = fs::metadata(compiler).ok()?.modified().ok()?;
        let libraries = ["GI_TYPELIB_PATH", "GI_GIR_PATH", "XDG_DATA_DIRS"].map(env::var_os);
        let key = format!(
            "{compiler:?} {installed:?} {libraries:?} {}\n{blueprint}",
            blueprint.len()
        );
        let mut hasher = DefaultHasher::new();
        hasher.write(key.as_bytes());
        Some(Self {
            path: folder.join(format!("{:016x}.blueprint", hasher.finish())),
            key,
        })
    }

    pub fn read(&self) -> Option<String> {
        Some(
            fs::read_to_string(&self.path)
                .ok()?
                .strip_prefix(&self.key)?
                .to_owned(),
        )
    }

    /// Writes a draft and renames it, so that another build never reads half a file.
    pub fn write(&self, xml: &str) -> io::Result<()> {
        let draft = self
            .path
            .with_extension(format!("{:x}", RandomState::new().hash_one(0)));
        self.path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(&draft, format!("{}{xml}", self.key))?;
        fs::rename(draft, &self.path)
    }
}

//! The file that contacts are kept in. These functions block, so they run on another thread.

use crate::contact::{Contact, Details};
use crate::merge::{Merged, merge};
use anyhow::{Result, anyhow, ensure};
use gettextrs::gettext;
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::Arc;
use tempfile::NamedTempFile;

const VERSION: u32 = 1;

/// The part that every version of the file has.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// A field that is not known here would be lost at the next save, so it is refused.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents<D> {
    version: u32,
    contacts: Vec<D>,
}

/// A file that does not exist yet holds no contacts.
pub fn read(path: &Path) -> Result<Vec<Details>> {
    text_of(path)?.map_or(Ok(Vec::new()), |text| parse(&text))
}

/// Saves `ours`, together with what others have saved since the file held `base`. A file that
/// cannot be read stays as it is.
pub fn save(path: &Path, base: &[Arc<Contact>], ours: &[Arc<Contact>]) -> Result<Merged> {
    // A link stays a link: it is the file behind it that is replaced.
    let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(plainly)?;
    // Instances take turns. The lock has a file of its own, because the book's is replaced.
    let lock = File::create(path.with_added_extension("lock")).map_err(plainly)?;
    lock.lock().map_err(plainly)?;

    let mut text = text_of(path)?;
    loop {
        let merged = match &text {
            Some(text) => merge(base, ours, &parse(text)?),
            // A file that has gone is no reason to delete everybody.
            None => merge(&[], ours, &[]),
        };
        let draft = write_draft(folder, &merged.all).map_err(plainly)?;
        // A sync tool takes no lock, and may have saved while the draft was being written.
        let latest = text_of(path)?;
        if latest == text {
            // One step: after a crash the file is either the old one or the new one.
            draft.persist(path).map_err(|it| plainly(it.error))?;
            // Not every file system can sync a folder, and the contacts are saved either way.
            _ = File::open(folder).and_then(|folder| folder.sync_all());
            return Ok(merged);
        }
        text = latest;
    }
}

fn text_of(path: &Path) -> Result<Option<String>> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => Ok(None),
        text => text.map(Some).map_err(plainly),
    }
}

fn parse(text: &str) -> Result<Vec<Details>> {
    let text = text.trim_start_matches('\u{feff}');
    ensure!(
        serde_json::from_str::<Header>(text)?.version <= VERSION,
        gettext("It was saved by a newer version of Contacts")
    );
    Ok(serde_json::from_str::<Contents<Details>>(text)?.contacts)
}

fn write_draft(folder: &Path, contacts: &[Arc<Contact>]) -> io::Result<NamedTempFile> {
    let (version, contacts) = (VERSION, contacts.iter().map(|it| &it.details).collect());
    let draft = NamedTempFile::new_in(folder)?;
    let json = serde_json::to_vec_pretty(&Contents { version, contacts })?;
    draft.as_file().write_all(&json)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// The cause alone, without its number or the name of the draft.
#[expect(clippy::needless_pass_by_value, reason = "it is for `map_err`")]
fn plainly(error: io::Error) -> anyhow::Error {
    let text = error.to_string();
    anyhow!(text.split(" (os error").next().unwrap_or(&text).to_owned())
}

//! The file that contacts are kept in. These functions block, so they run on another thread.

use crate::contact::Details;
use anyhow::{Result, anyhow, ensure};
use gettextrs::gettext;
use gtk::glib::{self, FileSetContentsFlags};
use serde::{Deserialize, Serialize};
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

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
    let text = match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => {
            return Ok(Vec::new());
        }
        text => text?,
    };
    let text = text.trim_start_matches('\u{feff}');
    ensure!(
        serde_json::from_str::<Header>(text)?.version <= VERSION,
        gettext("It was saved by a newer version of Contacts")
    );
    Ok(serde_json::from_str::<Contents<Details>>(text)?.contacts)
}

/// Replaces the file in one step: after a crash it is either the old one or the new one.
pub fn write(path: &Path, contacts: Vec<&Details>) -> Result<()> {
    let version = VERSION;
    let json = serde_json::to_vec_pretty(&Contents { version, contacts })?;
    // A link stays a link: it is the file behind it that is replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let flags = FileSetContentsFlags::CONSISTENT | FileSetContentsFlags::DURABLE;
    glib::file_set_contents_full(path, &json, flags, 0o600).map_err(|error| {
        // Before the cause, GLib names its temporary file and the C function that failed.
        let cause = error.message().rsplit(": ").next();
        anyhow!(cause.unwrap_or_default().to_owned())
    })
}

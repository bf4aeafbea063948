//! The contacts of one window, and how they are loaded and saved.

use crate::contact::Contact;
use crate::{samples, storage};
use anyhow::{Context, Result};
use bind_core::{List, Listing};
use gtk::gio;
use std::cell::Cell;
use std::panic;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone)]
enum Source {
    File(PathBuf),
    Samples(usize),
}

pub struct Book {
    /// The contacts as the window shows them: sorted, searched and selected.
    pub shown: Listing<Arc<Contact>>,
    source: Source,
    loaded: Cell<bool>,
    changes: Cell<u64>,
    saved_changes: Cell<u64>,
}

impl Book {
    pub fn in_file(path: &Path) -> Self {
        Self::new(Source::File(path.to_owned()))
    }

    /// A book of generated contacts, which is never saved.
    pub fn of_samples(count: usize) -> Self {
        Self::new(Source::Samples(count))
    }

    fn new(source: Source) -> Self {
        Self {
            shown: Listing::default(),
            source,
            loaded: Cell::new(false),
            changes: Cell::new(0),
            saved_changes: Cell::new(0),
        }
    }

    pub fn contacts(&self) -> &List<Arc<Contact>> {
        self.shown.list()
    }

    pub fn is_sample(&self) -> bool {
        matches!(self.source, Source::Samples(_))
    }

    pub async fn load(&self) -> Result<()> {
        let source = self.source.clone();
        let contacts = in_background(move || -> Result<Vec<_>> {
            let details = match source {
                Source::File(path) => {
                    storage::read(&path).with_context(|| path.display().to_string())?
                }
                Source::Samples(count) => (0..count).map(samples::nth).collect(),
            };
            Ok(details.into_iter().map(Contact::new).collect())
        });
        self.contacts().splice(.., contacts.await?);
        self.loaded.set(true);
        Ok(())
    }

    pub fn sort(&self, by_last_name: bool, backwards: bool) {
        self.shown.sort_by(move |a, b| {
            let (a, b) = if backwards { (b, a) } else { (a, b) };
            if by_last_name {
                a.by_last_name.cmp(&b.by_last_name)
            } else {
                a.by_first_name.cmp(&b.by_first_name)
            }
        });
    }

    pub fn note_change(&self) {
        self.changes.update(|changes| changes + 1);
    }

    pub fn is_saved(&self) -> bool {
        self.is_sample() || self.saved_changes == self.changes
    }

    /// Does nothing until the book has been loaded, so a file that cannot be read stays as it is.
    pub async fn save(&self) -> Result<()> {
        if let Source::File(path) = self.source.clone()
            && self.loaded.get()
            && !self.is_saved()
        {
            let changes = self.changes.get();
            let contacts: Vec<_> = self.contacts().iter().map(|it| Arc::clone(&it)).collect();
            in_background(move || {
                let details = contacts.iter().map(|contact| &contact.details);
                storage::write(&path, details.collect()).with_context(|| path.display().to_string())
            })
            .await?;
            self.saved_changes.set(changes);
        }
        Ok(())
    }
}

/// Runs `work` on another thread, starting now.
pub fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> impl Future<Output = T> {
    let thread = gio::spawn_blocking(work);
    async { thread.await.unwrap_or_else(|it| panic::resume_unwind(it)) }
}

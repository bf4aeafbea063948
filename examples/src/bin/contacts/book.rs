//! The contacts of one window, and how they are loaded and saved.

use crate::contact::Contact;
use crate::{samples, storage};
use anyhow::{Context, Result};
use bind_core::{List, Listing};
use gtk::gio;
use std::cell::{Cell, RefCell};
use std::collections::HashSet;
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
    /// What the file held when it was last read or written. `None` until it has been read.
    stored: RefCell<Option<Arc<Vec<Arc<Contact>>>>>,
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
            stored: RefCell::default(),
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
        let contacts = contacts.await?;
        self.contacts().splice(.., contacts.iter().cloned());
        self.stored.replace(Some(Arc::new(contacts)));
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

    /// Also takes over what others have saved meanwhile. Does nothing until the book is loaded.
    pub async fn save(&self) -> Result<()> {
        let stored = self.stored.borrow().clone();
        if let Source::File(path) = self.source.clone()
            && let Some(stored) = stored
            && !self.is_saved()
        {
            let changes = self.changes.get();
            let ours: Vec<_> = self.contacts().iter().map(|it| Arc::clone(&it)).collect();
            let merged = in_background(move || {
                storage::save(&path, &stored, &ours).with_context(|| path.display().to_string())
            })
            .await?;
            // The user may have gone on meanwhile, so only the others' changes are applied.
            if !merged.removed.is_empty() {
                let removed: HashSet<_> = merged.removed.iter().map(Arc::as_ptr).collect();
                (self.contacts()).retain(|it| !removed.contains(&Arc::as_ptr(it)));
            }
            self.contacts().extend(merged.added);
            self.stored.replace(Some(Arc::new(merged.all)));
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

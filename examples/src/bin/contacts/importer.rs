//! The bar that shows an import's progress, and lets the user cancel it.

use crate::book::in_background;
use crate::contact::Contact;
use crate::spreadsheet::{self, LeftOut};
use anyhow::Result;
use async_channel::Sender;
use bind_core::prelude::*;
use gtk::gio::{Cancellable, CancellableFuture};
use gtk::prelude::*;
use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

type Imported = (Vec<Arc<Contact>>, LeftOut);

#[derive(BindView)]
#[layout("src/bin/contacts/ui/importer.ui")]
pub struct Importer {
    #[bind_view]
    bar: gtk::ActionBar,
    #[bind_view]
    progress: gtk::ProgressBar,
    running: RefCell<Cancellable>,
}

#[handlers]
impl Importer {
    /// The contacts in a file, or `None` if the user cancels.
    pub async fn run(&self, path: PathBuf) -> Option<Result<Imported>> {
        let cancellable = Cancellable::new();
        self.running.replace(cancellable.clone());
        self.progress.set_fraction(0.0);
        self.bar.set_revealed(true);
        let outcome = CancellableFuture::new(self.show_progress(path), cancellable).await;
        self.bar.set_revealed(false);
        outcome.ok()
    }

    #[on_click(cancel)]
    pub fn cancel(&self) {
        self.running.borrow().cancel();
    }

    async fn show_progress(&self, path: PathBuf) -> Result<Imported> {
        let (sender, fractions) = async_channel::bounded(1);
        let contacts = in_background(move || read(&path, &sender));
        while let Ok(fraction) = fractions.recv().await {
            self.progress.set_fraction(fraction);
        }
        contacts.await
    }
}

/// Stops once nobody listens to `progress`.
fn read(path: &Path, progress: &Sender<f64>) -> Result<Imported> {
    let mut contacts = Vec::new();
    let left_out = spreadsheet::read(&fs::read(path)?, |details, fraction| {
        contacts.push(Contact::new(details));
        if contacts.len() % 1000 == 0 {
            progress.force_send(fraction)?;
        }
        Ok(())
    })?;
    Ok((contacts, left_out))
}

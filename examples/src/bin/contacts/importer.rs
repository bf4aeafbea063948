//! The bar that shows an import's progress, and lets the user cancel it.

use crate::book::in_background;
use crate::contact::Contact;
use crate::spreadsheet::{self, LeftOut};
use anyhow::Result;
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
    #[bind_state(bar.revealed)]
    is_running: State<bool>,
    #[bind_state(progress.fraction)]
    fraction: State<f64>,
    cancellable: RefCell<Cancellable>,
}

#[handlers]
impl Importer {
    /// The contacts in a file, or `None` if the user cancels.
    pub async fn run(&self, path: PathBuf) -> Option<Result<Imported>> {
        let cancellable = Cancellable::new();
        self.cancellable.replace(cancellable.clone());
        self.fraction.set(0.0);
        self.is_running.set(true);
        let (fraction, stop) = (self.fraction.setter(), cancellable.clone());
        let reading = in_background(move || read(&path, &stop, |done| fraction.set(done)));
        let outcome = CancellableFuture::new(reading, cancellable).await;
        self.is_running.set(false);
        outcome.ok()
    }

    #[on_click(cancel)]
    pub fn cancel(&self) {
        self.cancellable.borrow().cancel();
    }
}

fn read(path: &Path, stop: &Cancellable, report: impl Fn(f64)) -> Result<Imported> {
    let mut contacts = Vec::new();
    let left_out = spreadsheet::read(&fs::read(path)?, |details, fraction| {
        contacts.push(Contact::new(details));
        if contacts.len() % 1000 == 0 {
            stop.set_error_if_cancelled()?;
            report(fraction);
        }
        Ok(())
    })?;
    Ok((contacts, left_out))
}

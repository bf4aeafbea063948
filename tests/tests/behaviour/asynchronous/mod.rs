//! Calls that outlast their event.

mod cancellation;
mod closing;
mod debounce;
mod dialogs;
mod feedback;
mod overlap;
mod quitting;
mod threads;

use crate::{gate::Gate, journal::Journal};

/// Notes when a call starts, and whether it ends or is cancelled at the gate.
pub async fn work(journal: &Journal, gate: &Gate, name: impl std::fmt::Display) {
    struct Outcome<'a>(&'a Journal, String);

    impl Drop for Outcome<'_> {
        fn drop(&mut self) {
            self.0.add(&self.1);
        }
    }

    journal.add(format!("start {name}"));
    let mut outcome = Outcome(journal, format!("cancel {name}"));
    gate.pass().await;
    outcome.1 = format!("end {name}");
}

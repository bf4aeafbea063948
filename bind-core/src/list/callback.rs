//! Keeps a fault in a sorter or filter from unwinding into GTK, which would abort.

use crate::base::LOG_DOMAIN;
use gtk::glib;
use std::any::type_name;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe, Location};

pub(super) struct Callback {
    kind: &'static str,
    item_type: &'static str,
    made_at: &'static Location<'static>,
    failed: Cell<bool>,
}

impl Callback {
    #[track_caller]
    pub fn new<T>(kind: &'static str) -> Self {
        Self {
            kind,
            item_type: type_name::<T>(),
            made_at: Location::caller(),
            failed: Cell::new(false),
        }
    }

    /// Runs `call`, whose `None` means an item of the wrong type. After a fault it runs nothing,
    /// so that a long list gives one critical and not thousands.
    pub fn run<R>(&self, call: impl FnOnce() -> Option<R>) -> Option<R> {
        if self.failed.get() {
            return None;
        }
        let fault = match panic::catch_unwind(AssertUnwindSafe(call)) {
            Ok(Some(result)) => return Some(result),
            Ok(None) => format!("was given an item that is not a `{}`", self.item_type),
            Err(_) => "panicked".to_owned(),
        };
        self.fail(&fault);
        None
    }

    pub fn fail(&self, fault: &str) {
        self.failed.set(true);
        glib::g_critical!(LOG_DOMAIN, "the {} at {} {fault}", self.kind, self.made_at);
    }

    pub fn has_failed(&self) -> bool {
        self.failed.get()
    }

    pub fn try_again(&self) {
        self.failed.set(false);
    }
}

//! Catches the failed assertions of a rehearsal, which are answers and no faults.

use std::cell::{Cell, RefCell};

use gtk::glib::{self, LogLevels};

use crate::base::LOG_DOMAIN;

const DOMAINS: [&str; 9] = [
    LOG_DOMAIN,
    "Gtk",
    "Gdk",
    "Gsk",
    "Adwaita",
    "Pango",
    "GLib",
    "GLib-GObject",
    "GLib-GIO",
];

thread_local! {
    static IS_HUSHED: Cell<bool> = const { Cell::new(false) };
    static COMPLAINT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// While it lasts, what this thread logs through `g_log` goes to [`complaint`].
pub(super) struct Hush {
    handlers: Vec<glib::LogHandlerId>,
    fatal: LogLevels,
}

impl Hush {
    pub fn begin() -> Self {
        let levels = LogLevels::LEVEL_CRITICAL | LogLevels::LEVEL_WARNING;
        let handle = |domain| {
            glib::log_set_handler(
                Some(domain),
                levels,
                false,
                false,
                |domain, level, message| match IS_HUSHED.get() {
                    true => {
                        COMPLAINT.with_borrow_mut(|it| _ = it.get_or_insert_with(|| message.into()))
                    }
                    false => glib::log_default_handler(domain, level, Some(message)),
                },
            )
        };
        IS_HUSHED.set(true);
        Self {
            handlers: DOMAINS.map(handle).into(),
            fatal: glib::log_set_always_fatal(LogLevels::LEVEL_ERROR),
        }
    }
}

impl Drop for Hush {
    fn drop(&mut self) {
        for (domain, handler) in DOMAINS.into_iter().zip(self.handlers.drain(..)) {
            glib::log_remove_handler(Some(domain), handler);
        }
        glib::log_set_always_fatal(self.fatal);
        IS_HUSHED.set(false);
        COMPLAINT.take();
    }
}

/// The first thing that was caught since the last call.
pub(super) fn complaint() -> Option<String> {
    COMPLAINT.take()
}

//! Records what GLib, GTK and handlers log during a test.

use super::wait;
use gtk::glib::{self, LogField, LogLevel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fmt, mem};

/// A critical, warning or message that was logged through GLib.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Log {
    /// How severe it is.
    pub level: LogLevel,
    /// Who logged it, such as `Gtk` or `bind`. It may be empty.
    pub domain: String,
    /// Its text.
    pub message: String,
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} [{}]: {}", self.level, self.domain, self.message)
    }
}

fn logs() -> MutexGuard<'static, Vec<Log>> {
    static LOGS: Mutex<Vec<Log>> = Mutex::new(Vec::new());
    LOGS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn record() {
    glib::log_set_writer_func(|level, fields| {
        if !matches!(level, LogLevel::Info | LogLevel::Debug) {
            logs().push(Log {
                level,
                domain: text_of(fields, "GLIB_DOMAIN"),
                message: text_of(fields, "MESSAGE"),
            });
        }
        // Printed at once, because the process may not live to report it.
        glib::log_writer_default(level, fields)
    });
}

fn text_of(fields: &[LogField<'_>], key: &str) -> String {
    let field = fields.iter().find(|field| field.key() == key);
    let bytes = field.and_then(LogField::value_bytes).unwrap_or_default();
    String::from_utf8_lossy(bytes).into_owned()
}

pub(super) fn has_critical() -> bool {
    logs().iter().any(|log| log.level == LogLevel::Critical)
}

/// Takes what this test has logged so far. A critical that is taken no longer fails the test.
pub fn take_logs() -> Vec<Log> {
    mem::take(&mut logs())
}

/// Takes one critical that contains `text`, so that it does not fail the test. It may have been
/// logged already; otherwise this waits for it.
///
/// # Panics
///
/// If none comes before the [timeout](super::set_timeout).
#[track_caller]
pub fn expect_critical(text: &str) -> Log {
    expect(LogLevel::Critical, text)
}

/// Like [`expect_critical`], for a warning, such as an error that a handler returned.
#[track_caller]
pub fn expect_warning(text: &str) -> Log {
    expect(LogLevel::Warning, text)
}

#[track_caller]
fn expect(level: LogLevel, text: &str) -> Log {
    let mut found = None;
    wait::run_until(wait::timeout(), || {
        let matches = |log: &mut Log| log.level == level && log.message.contains(text);
        found = logs().extract_if(.., matches).next();
        found.is_some()
    });
    match found {
        Some(log) => log,
        None => panic!("no {level:?} that contains {text:?} was logged"),
    }
}

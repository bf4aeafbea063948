//! Runs the user's code under a C caller, where a panic would abort.

use std::{
    any::Any,
    panic::{AssertUnwindSafe, catch_unwind},
};

use gtk::glib;

use super::LOG_DOMAIN;

/// Logs a panic as a critical.
#[inline]
pub(crate) fn guard_against_panic<R>(name: &str, run: impl FnOnce() -> R) -> Option<R> {
    catch_unwind(AssertUnwindSafe(run))
        .map_err(|panic| log_panic("", name, &*panic))
        .ok()
}

pub(crate) fn drop_guarded<T>(name: &str, value: T) {
    if let Err(panic) = catch_unwind(AssertUnwindSafe(|| drop(value))) {
        log_panic("dropping ", name, &*panic);
    }
}

#[cold]
fn log_panic(doing: &str, name: &str, panic: &dyn Any) {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    let text = text.or_else(|| panic.downcast_ref::<&str>().copied());
    let text = text.unwrap_or("with no message");
    glib::g_critical!(LOG_DOMAIN, "{doing}{name} panicked: {text}");
}

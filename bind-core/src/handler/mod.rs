//! How an event reaches a method.

mod call;
mod closure;
mod connection;
mod hold;
mod link;
mod pointee;
mod table;
mod tasks;

use std::{
    cell::Cell,
    panic::{AssertUnwindSafe, catch_unwind},
};

use gtk::glib;

pub use self::{
    call::{Call, ItemProbe, NotTheItem},
    hold::QUIT_TIMEOUT,
    table::{Action, Answer, Handler, On, Overlap, Run, Signal, Unseen},
};
pub(crate) use self::{
    closure::{closure, connect_closure},
    connection::{Attached, Connection},
    link::{Link, Method},
    pointee::event_value,
};

/// The domain of everything that this crate logs.
pub(crate) const LOG_DOMAIN: &str = "bind";

/// Runs the user's code under a C caller, where a panic would abort. Logs a panic as a critical.
#[inline]
pub(crate) fn guard_against_panic<R>(name: &str, run: impl FnOnce() -> R) -> Option<R> {
    catch_unwind(AssertUnwindSafe(run))
        .map_err(|panic| log_panic(name, &*panic))
        .ok()
}

#[cold]
fn log_panic(name: &str, panic: &dyn std::any::Any) {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    let text = text.or_else(|| panic.downcast_ref::<&str>().copied());
    glib::g_critical!(
        LOG_DOMAIN,
        "{name} panicked: {}",
        text.unwrap_or("with no message")
    );
}

/// Raises a flag, and puts it back as it was when dropped, also by a panic.
pub(crate) struct Raised<'a>(&'a Cell<bool>, bool);

impl<'a> Raised<'a> {
    #[inline]
    pub(crate) fn new(flag: &'a Cell<bool>) -> Self {
        Self(flag, flag.replace(true))
    }
}

impl Drop for Raised<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.set(self.1);
    }
}

//! How an event reaches a method.

mod call;
mod closure;
mod connection;
mod debounce;
mod emitter;
mod event;
mod hold;
mod link;
mod panics;
mod pointee;
mod table;
mod tasks;

use std::cell::Cell;

pub use self::{
    call::{Call, ItemProbe, NotTheItem},
    hold::QUIT_TIMEOUT,
    table::{Action, Answer, Handler, On, Overlap, Run, Signal, Unseen},
};
pub(crate) use self::{
    closure::closure,
    connection::{Attached, Connection},
    debounce::cancel_pauses,
    link::{Link, Method},
    panics::{drop_guarded, guard_against_panic},
    pointee::event_value,
};

/// The domain of everything that this crate logs.
pub(crate) const LOG_DOMAIN: &str = "bind";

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

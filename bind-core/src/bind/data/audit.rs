//! Lets a test find the bindings that read something which they cannot follow.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use super::one_way::OneWay;
use crate::state;

thread_local! {
    /// `None` outside a test.
    static BINDINGS: RefCell<Option<Vec<Weak<OneWay>>>> = const { RefCell::new(None) };
}

/// Keeps track of the bindings that are made from now on.
pub(crate) fn begin() {
    BINDINGS.set(Some(Vec::new()));
}

pub(super) fn register(binding: &Rc<OneWay>) {
    BINDINGS.with_borrow_mut(|bindings| {
        let Some(bindings) = bindings else { return };
        if bindings.len() == bindings.capacity() {
            bindings.retain(|it| it.strong_count() > 0);
            bindings.reserve(bindings.len());
        }
        bindings.push(Rc::downgrade(binding));
    });
}

/// Stops keeping track, and describes each living binding that would now give another value.
pub(crate) fn end() -> Vec<String> {
    state::flush();
    let bindings = BINDINGS.take().into_iter().flatten();
    let stale = bindings.filter_map(|binding| binding.upgrade()?.staleness());
    let help = "it reads something that it cannot follow; keep that in a `State`";
    stale
        .map(|it| format!("a binding is stale: {it}\nhelp: {help}"))
        .collect()
}

/// Ends the audit while a test's views still live.
///
/// # Panics
///
/// If a binding is stale.
pub fn check_bindings() {
    let stale = end();
    assert!(stale.is_empty(), "{}", stale.join("\n"));
}

//! The handlers that have led to what is happening now, so that none is called for its own change.

use std::{cell::RefCell, mem::ManuallyDrop};

use crate::base::Reach;

/// One method, running for one object.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cause {
    pub(super) method: u64,
    /// The object's address.
    pub(super) object: usize,
}

struct Causes {
    /// The handlers that are on the stack.
    running: Vec<Cause>,
    /// Those that have returned, after causing the delayed work that is being done now.
    earlier: Vec<Cause>,
}

thread_local! {
    /// With no destructor, it is quick to reach and works while its thread ends.
    static CAUSES: ManuallyDrop<RefCell<Causes>> = const {
        ManuallyDrop::new(RefCell::new(Causes { running: Vec::new(), earlier: Vec::new() }))
    };
}

#[inline]
fn with_causes<R>(use_them: impl FnOnce(&mut Causes) -> R) -> R {
    CAUSES.reach(|causes| use_them(&mut causes.borrow_mut()))
}

impl Cause {
    /// Whether an event for this cause is its own doing. A command that comes back later, such as
    /// an action, is no echo: some code has asked for it.
    #[inline]
    pub(super) fn hears_itself(self, is_command: bool) -> bool {
        with_causes(|it| it.running.contains(&self) || (!is_command && it.earlier.contains(&self)))
    }

    /// `run` must not unwind.
    #[inline]
    pub(super) fn run<R>(self, run: impl FnOnce() -> R) -> R {
        with_causes(|causes| causes.running.push(self));
        let result = run();
        with_causes(|causes| causes.running.pop());
        result
    }
}

pub(super) fn running_handlers() -> usize {
    with_causes(|causes| causes.running.len())
}

/// The causes of work that is put off.
pub(crate) struct Trail(Vec<Cause>);

impl Trail {
    pub(crate) fn here() -> Self {
        with_causes(|Causes { running, earlier }| {
            let new = running.iter().filter(|cause| !earlier.contains(cause));
            Self(earlier.iter().chain(new).copied().collect())
        })
    }

    /// `run` must not unwind.
    pub(crate) fn resume<R>(&self, run: impl FnOnce() -> R) -> R {
        let swap = |new| with_causes(|it| std::mem::replace(&mut it.earlier, new));
        let outer = swap(self.0.clone());
        let result = run();
        swap(outer);
        result
    }
}

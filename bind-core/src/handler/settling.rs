//! Work that waits until GTK has finished with the current event or call.

use std::{cell::RefCell, collections::VecDeque};

use gtk::glib;

use super::{causes::Trail, input};

thread_local! {
    static JOBS: RefCell<VecDeque<Box<dyn FnOnce()>>> = const { RefCell::new(VecDeque::new()) };
}

/// Runs `job` before the next event, as part of whatever has caused it.
pub(crate) fn once_settled(job: impl FnOnce() + 'static) {
    add(Box::new(job));
}

fn add(job: Box<dyn FnOnce()>) {
    let (trail, input) = (Trail::here(), input::current());
    let job = move || {
        let outer = input::current();
        input::set_current(input);
        trail.resume(job);
        input::set_current(outer);
    };
    JOBS.with_borrow_mut(|jobs| jobs.push_back(Box::new(job)));
    glib::idle_add_local_full(glib::Priority::HIGH, || {
        settle_now();
        glib::ControlFlow::Break
    });
}

/// Returns whether there was anything to do.
pub(super) fn settle_now() -> bool {
    let jobs = std::iter::from_fn(|| JOBS.with_borrow_mut(VecDeque::pop_front));
    jobs.map(|job| job()).count() > 0
}

//! Runs the main loop until something has happened.

use super::{logs, windows};
use gtk::prelude::*;
use gtk::{gdk, glib};
use std::cell::Cell;
use std::pin::pin;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};
use std::time::{Duration, Instant};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(20);
/// How often a condition is tried that changes with no event, such as a file appearing.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// A main loop that is still busy after this many turns and this long will never be idle.
const BUSY_TURNS: u32 = 100;
const BUSY_TIME: Duration = Duration::from_millis(250);

thread_local! {
    static TIMEOUT: Cell<Option<Duration>> = const { Cell::new(None) };
}

/// Sets how long the rest of this test waits for a condition, a log message or finalisation.
/// The default is 20 seconds, or as many as the variable `BIND_TEST_TIMEOUT` says.
pub fn set_timeout(timeout: Duration) {
    TIMEOUT.set(Some(timeout));
}

pub(super) fn reset_timeout() {
    TIMEOUT.set(None);
}

pub(super) fn timeout() -> Duration {
    TIMEOUT.get().unwrap_or_else(default_timeout)
}

pub(super) fn default_timeout() -> Duration {
    std::env::var("BIND_TEST_TIMEOUT").map_or(DEFAULT_TIMEOUT, |seconds| {
        let seconds = seconds.parse();
        Duration::from_secs(seconds.expect("BIND_TEST_TIMEOUT must be a whole number of seconds"))
    })
}

/// Runs the main loop until `condition` holds.
///
/// # Panics
///
/// At the caller's line, if it does not hold before the [timeout](set_timeout).
#[track_caller]
pub fn wait_until(condition: impl FnMut() -> bool) {
    let timeout = timeout();
    assert!(
        run_until(timeout, condition),
        "the condition was still false after {timeout:?}"
    );
}

/// Runs the main loop for `duration`, to show that something does *not* happen.
pub fn run_for(duration: Duration) {
    run_until(duration, || false);
    drain();
}

/// Delivers pending events, runs idle callbacks, and lays out and draws every shown window.
/// Each input function ends with this.
#[track_caller]
pub fn settle() {
    deliver();
    for window in windows::shown() {
        await_frame(&window);
    }
    deliver();
    windows::note_popovers();
}

/// Runs the main loop until `future` is ready, as an async test does. Unlike with
/// `MainContext::block_on`, the future may itself run the main loop, and so click and wait.
///
/// # Panics
///
/// If the future stalls for a whole [timeout](set_timeout) after a critical.
pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    let woken = Arc::new(Woken(AtomicBool::new(false)));
    let waker = Waker::from(woken.clone());
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(output) = future.as_mut().poll(&mut Context::from_waker(&waker)) {
            return output;
        }
        main_context().iteration(false);
        while !run_until(timeout(), || woken.0.swap(false, Ordering::AcqRel)) {
            assert!(!logs::has_critical(), "the test stalled after a critical");
        }
    }
}

struct Woken(AtomicBool);

impl Wake for Woken {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Ordering::Release);
        glib::MainContext::default().wakeup();
    }
}

#[track_caller]
fn main_context() -> glib::MainContext {
    assert!(
        gtk::is_initialized_main_thread(),
        "this is not the GTK thread: mark the test `#[bind_core::test]`"
    );
    glib::MainContext::default()
}

/// Whether `condition` came to hold in time.
#[track_caller]
pub(super) fn run_until(timeout: Duration, mut condition: impl FnMut() -> bool) -> bool {
    let context = main_context();
    let start = Instant::now();
    // Dropping this ends the ticks, also when the condition panics.
    let waiting = Rc::new(());
    let still_waiting = Rc::downgrade(&waiting);
    glib::timeout_add_local(POLL_INTERVAL, move || {
        (still_waiting.strong_count() > 0).into()
    });
    while !condition() {
        if start.elapsed() >= timeout {
            return false;
        }
        context.iteration(true);
    }
    true
}

/// Handles every event that the X server has queued so far.
#[track_caller]
pub(super) fn deliver() {
    drain();
    windows::display().sync();
    drain();
}

#[track_caller]
fn drain() {
    let context = main_context();
    let start = Instant::now();
    let mut turns = 0;
    while context.iteration(false) && (turns < BUSY_TURNS || start.elapsed() < BUSY_TIME) {
        turns += 1;
    }
}

#[track_caller]
fn await_frame(window: &gtk::Window) {
    let Some(clock) = window.frame_clock() else {
        return;
    };
    let painted = Rc::new(Cell::new(false));
    let handler = clock.connect_after_paint({
        let painted = painted.clone();
        move |_| painted.set(true)
    });
    clock.request_phase(gdk::FrameClockPhase::AFTER_PAINT);
    let drawn = run_until(default_timeout(), || painted.get() || !window.is_mapped());
    // A window that was destroyed meanwhile has disposed of its clock, handlers included.
    if window.frame_clock().as_ref() == Some(&clock) {
        clock.disconnect(handler);
    }
    assert!(drawn, "{} drew no frame", windows::describe(window));
}

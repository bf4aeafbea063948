//! Runs tests one after another on the one thread that GTK allows.

use super::{environment, logs, pointer, settings, wait, windows};
use crate::bind::data::audit;
use gtk::{gio, glib, prelude::*};
use std::any::Any;
use std::cell::RefCell;
use std::fmt::Debug;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

/// What a test may return: `()`, or a `Result` whose error fails it.
#[diagnostic::on_unimplemented(message = "a test returns `()` or a `Result`, not `{Self}`")]
pub trait Outcome {
    /// Why the test failed, if it did.
    fn failure(self) -> Option<String>;
}

impl Outcome for () {
    fn failure(self) -> Option<String> {
        None
    }
}

impl<T: Outcome, E: Debug> Outcome for Result<T, E> {
    fn failure(self) -> Option<String> {
        match self {
            Ok(outcome) => outcome.failure(),
            Err(error) => Some(format!("the test returned an error: {error:?}")),
        }
    }
}

/// A thread of the standard library would write all its output into the capture buffer of the
/// test that happened to start it. One of GLib's does not.
static GTK_THREAD: LazyLock<Mutex<glib::ThreadPool>> = LazyLock::new(|| {
    Mutex::new(glib::ThreadPool::exclusive(1).expect("could not start the GTK thread"))
});

thread_local! {
    static LAST_PANIC: RefCell<Option<(String, String)>> = const { RefCell::new(None) };
}

/// Runs `test` on the GTK thread, as [`#[bind_core::test]`](crate::test) does. It is for doctests
/// and for tests that another macro declares.
///
/// # Panics
///
/// If the test panics, returns an error, or logs a critical that it does not expect.
#[track_caller]
pub fn run<T: Outcome>(test: impl FnOnce() -> T + Send + 'static) {
    run_boxed(Box::new(|| test().failure()));
}

type Test = Box<dyn FnOnce() -> Option<String> + Send>;

#[track_caller]
fn run_boxed(test: Test) {
    assert!(
        !gtk::is_initialized_main_thread(),
        "this is already the GTK thread: call the test's body directly"
    );
    let job = GTK_THREAD
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .push(|| failures_of(test))
        .expect("could not reach the GTK thread");
    let failures = job.join().unwrap_or_else(|p| panic::resume_unwind(p));
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn failures_of(test: Test) -> Vec<String> {
    static STARTED: OnceLock<Result<(), String>> = OnceLock::new();
    if let Err(cause) = STARTED.get_or_init(start) {
        return vec![cause.clone()];
    }
    logs::take_logs();
    let mut failures = Vec::new();
    audit::begin();
    let stale_bindings = || Some(audit::end().join("\n")).filter(|it| !it.is_empty());
    for step in [test, Box::new(stale_bindings), Box::new(clean_up)] {
        let outcome = panic::catch_unwind(AssertUnwindSafe(step));
        failures.extend(outcome.unwrap_or_else(|payload| Some(describe_panic(&*payload))));
    }
    // Warnings fail nothing, but often explain a failure.
    if logs::has_critical() || !failures.is_empty() {
        failures.extend(logs::take_logs().iter().map(|log| format!("logged {log}")));
    }
    failures
}

fn start() -> Result<(), String> {
    if gtk::is_initialized() {
        return Err("GTK was started on another thread: \
                    use `#[bind_core::test]` for every GTK test of this binary"
            .to_owned());
    }
    environment::enter()?;
    logs::record();
    remember_panics();
    open_display()?;
    settings::watch();
    #[cfg(feature = "adw")]
    adw::init().map_err(|cause| cause.to_string())?;
    reset_settings();
    Ok(())
}

fn open_display() -> Result<(), String> {
    gtk::init().map_err(|cause| format!("GTK could not open the private display: {cause}"))?;
    environment::use_default_settings();
    Ok(())
}

/// Starts GTK on this thread and on a private display, for the previewer's screenshots.
#[doc(hidden)]
pub fn start_apart() -> Result<(), String> {
    environment::enter()?;
    open_display()?;
    reset_settings();
    Ok(())
}

/// Takes the clock out of what a test sees.
fn reset_settings() {
    let settings = windows::settings();
    settings.set_gtk_enable_animations(false);
    settings.set_gtk_cursor_blink(false);
    pointer::reset_timing();
}

fn clean_up() -> Option<String> {
    wait::reset_timeout();
    windows::destroy_all();
    pointer::park();
    wait::settle();
    // The default application is forgotten when it goes.
    glib::Object::new::<gio::Application>().set_default();
    settings::reset();
    reset_settings();
    None
}

/// Keeps the place of the last panic, which its payload lacks.
fn remember_panics() {
    let previous = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if let (Some(place), Some(message)) = (info.location(), info.payload_as_str()) {
            let panic = (place.to_string(), message.to_owned());
            // The thread may be ending, and its locals gone.
            let _ = LAST_PANIC.try_with(|last| last.replace(Some(panic)));
        }
        previous(info);
    }));
}

fn describe_panic(payload: &(dyn Any + Send)) -> String {
    let message = (payload.downcast_ref::<String>().map(String::as_str))
        .or_else(|| payload.downcast_ref::<&str>().copied())
        .unwrap_or("the test panicked");
    match LAST_PANIC.take() {
        Some((place, last)) if last == message => format!("{place}: {message}"),
        _ => message.to_owned(),
    }
}

//! Runs a whole application inside a test.

use super::{wait, windows};
use gtk::prelude::*;
use gtk::{gio, glib};
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

/// Runs `application` as `main` would, and calls `drive` once it has been activated. Then it
/// destroys the remaining windows and waits for the application to end.
///
/// The application gets no command-line arguments, and ignores any running instance of itself.
///
/// # Panics
///
/// If `drive` does, or the application is still held after the [timeout](super::set_timeout).
#[track_caller]
pub fn run_application<A: IsA<gio::Application>>(
    application: &A,
    drive: impl FnOnce(&A) + 'static,
) -> glib::ExitCode {
    let base = application.as_ref();
    base.set_flags(base.flags() | gio::ApplicationFlags::NON_UNIQUE);
    base.set_default();

    let outcome = Rc::new(Cell::new(None));
    let overdue = Rc::new(Cell::new(false));
    let driver = glib::idle_add_local_once({
        let (application, outcome, overdue) =
            (application.clone(), outcome.clone(), overdue.clone());
        let hold = base.hold();
        move || {
            // A panic must not unwind through the main loop.
            outcome.set(Some(panic::catch_unwind(AssertUnwindSafe(|| {
                wait::settle();
                drive(&application);
            }))));
            windows::destroy_all();
            drop(hold);
            quit_when_overdue(application.as_ref(), &overdue);
        }
    });
    let code = base.run_with_args(&["test"]);

    match outcome.take() {
        Some(Ok(())) => {}
        Some(Err(payload)) => panic::resume_unwind(payload),
        None => {
            driver.remove();
            panic!("the application ended with {code:?} before the test could drive it");
        }
    }
    assert!(
        !overdue.get(),
        "the application was still held {:?} after its last window closed",
        wait::timeout()
    );
    code
}

fn quit_when_overdue(application: &gio::Application, overdue: &Rc<Cell<bool>>) {
    let (application, overdue) = (application.downgrade(), Rc::downgrade(overdue));
    glib::timeout_add_local_once(wait::timeout(), move || {
        if let (Some(application), Some(overdue)) = (application.upgrade(), overdue.upgrade()) {
            overdue.set(true);
            application.quit();
        }
    });
}

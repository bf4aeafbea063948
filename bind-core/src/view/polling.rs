//! Waits for references to be dropped, of which GObject says nothing.

use std::time::Duration;

use gtk::glib;

const ASK_AGAIN_AFTER: Duration = Duration::from_millis(50);
const ASK_AT_LEAST_EVERY: Duration = Duration::from_secs(5);

/// Calls `is_settled` from the main loop, ever more rarely, until it returns true.
pub(super) fn keep_asking(is_settled: impl Fn() -> bool + 'static) {
    ask(Box::new(is_settled), Duration::ZERO);
}

fn ask(is_settled: Box<dyn Fn() -> bool>, after: Duration) {
    glib::timeout_add_local_once(after, move || {
        if !is_settled() {
            ask(
                is_settled,
                (after * 2).clamp(ASK_AGAIN_AFTER, ASK_AT_LEAST_EVERY),
            );
        }
    });
}

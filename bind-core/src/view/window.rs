//! Frees a window that was never shown. GTK holds each window from the moment that it is made.

use std::{
    rc::{Rc, Weak},
    time::Duration,
};

use gtk::{glib, prelude::*};

use super::State;

/// GObject does not say when a reference is dropped, so a window that others hold is asked again.
const ASK_AGAIN_AFTER: Duration = Duration::from_millis(50);
const ASK_AT_LEAST_EVERY: Duration = Duration::from_secs(5);

/// Takes the reference of a view's last handle.
pub(super) fn destroy_if_abandoned(window: gtk::Window, state: &Rc<State>) {
    if !settle(&window) && !state.asking_for_window.replace(true) {
        let window = ObjectExt::downgrade(&window);
        ask_again(window, Rc::downgrade(state), Duration::ZERO);
    }
}

fn ask_again(window: glib::WeakRef<gtk::Window>, state: Weak<State>, after: Duration) {
    glib::timeout_add_local_once(after, move || {
        // A new handle will ask in its turn.
        let has_handle = state.upgrade().is_some_and(|it| it.handles.get() > 0);
        if !has_handle && window.upgrade().is_some_and(|window| !settle(&window)) {
            let after = (after * 2).clamp(ASK_AGAIN_AFTER, ASK_AT_LEAST_EVERY);
            ask_again(window, state, after);
        } else if let Some(state) = state.upgrade() {
            state.asking_for_window.set(false);
        }
    });
}

/// Leaves a window that has been shown to GTK, and destroys one that only the caller and GTK's list
/// of windows hold. Returns false if it is neither.
fn settle(window: &gtk::Window) -> bool {
    // Hiding does not unrealize.
    if window.is_realized() {
        return true;
    }
    // An application hands out its windows, though it has no reference to them.
    let unheld = window.ref_count() <= 2 && window.application().is_none();
    if unheld {
        window.destroy();
    }
    unheld
}

//! Frees a window that was never shown. GTK holds each window from the moment that it is made.

use std::rc::Rc;

use gtk::prelude::*;

use super::{Instance, polling::keep_asking};

/// `window` is the reference of a view's last handle.
pub(super) fn destroy_if_abandoned(window: &gtk::Window, instance: &Rc<Instance>) {
    if settle(window) || instance.asking_for_window.replace(true) {
        return;
    }
    let (window, instance) = (ObjectExt::downgrade(window), Rc::downgrade(instance));
    keep_asking(move || {
        // A new handle will ask in its turn.
        let has_handle = instance.upgrade().is_some_and(|it| it.handles.get() > 0);
        let is_settled = has_handle || window.upgrade().is_none_or(|window| settle(&window));
        instance
            .upgrade()
            .inspect(|it| it.asking_for_window.set(!is_settled));
        is_settled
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

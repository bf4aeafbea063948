//! What a root needs because it is a window.

use std::{
    rc::{Rc, Weak},
    time::Duration,
};

use gtk::{gio, glib, prelude::*};

use super::State;

/// GObject does not say when a reference is dropped, so a window that others hold is asked again.
const ASK_AGAIN_AFTER: Duration = Duration::from_millis(50);
const ASK_AT_LEAST_EVERY: Duration = Duration::from_secs(5);

pub(crate) fn join_application_when_shown(window: &gtk::Window) {
    window.connect_show(join_application);
    if window.is_visible() {
        join_application(window);
    }
}

fn join_application(window: &gtk::Window) {
    if window.application().is_none()
        && let Some(application) = gio::Application::default().and_downcast::<gtk::Application>()
        && application.is_registered()
    {
        window.set_application(Some(&application));
    }
}

/// GTK holds a window from the moment it is made. Until it is shown, that must not count.
pub(crate) fn own_window(state: &Rc<State>, window: &gtk::Window) {
    state.owns_window.set(!window.is_visible());
    let state = Rc::downgrade(state);
    window.connect_show(move |_| {
        if let Some(state) = state.upgrade() {
            state.owns_window.set(false);
        }
    });
}

/// Takes the reference of the last handle to a window that was never shown.
pub(super) fn destroy_if_abandoned(root: gtk::Widget, state: &Rc<State>) {
    // An unbound state holds references of its own, and is dropped with this handle.
    if state.is_bound() && destroy_if_unheld(&root) {
        return;
    }
    ask_again(
        ObjectExt::downgrade(&root),
        Rc::downgrade(state),
        Duration::ZERO,
    );
}

fn ask_again(root: glib::WeakRef<gtk::Widget>, state: Weak<State>, after: Duration) {
    glib::timeout_add_local_once(after, move || {
        let Some(window) = root.upgrade() else { return };
        let in_use = match state.upgrade() {
            Some(state) => state.handles.get() > 0 || !state.owns_window.get(),
            None => window.is_realized(),
        };
        if !in_use && !destroy_if_unheld(&window) {
            ask_again(
                root,
                state,
                (after * 2).clamp(ASK_AGAIN_AFTER, ASK_AT_LEAST_EVERY),
            );
        }
    });
}

/// Destroys the window if only the caller and GTK's list of windows hold it.
fn destroy_if_unheld(root: &gtk::Widget) -> bool {
    let unheld = root.ref_count() <= 2;
    if unheld && let Some(window) = root.downcast_ref::<gtk::Window>() {
        window.destroy();
    }
    unheld
}

//! Presents and closes dialogs. Those of a window that has gone are closed, so that whoever awaits
//! one gets an answer.

use gtk::{gio, glib, prelude::*};

use super::window::is_destroyed;
use crate::{
    base::{Connection, is_a},
    inflate,
};

/// Closes the dialogs of `window` when it is destroyed, until the result is dropped.
pub(crate) fn close_with(window: &gtk::Window) -> Vec<Connection> {
    let id = window.connect_unrealize(|window| {
        if is_destroyed(window) {
            close_all(window);
            forget_parent(window);
        }
    });
    let mut connections = vec![Connection::new(window, id)];
    if window.has_property("visible-dialog") {
        // Nobody would see a dialog that is presented inside a window that has gone.
        let id = window.connect_notify_local(Some("visible-dialog"), |window, _| {
            if is_destroyed(window) {
                let window = window.clone();
                glib::idle_add_local_once(move || close_inner(&window));
            }
        });
        connections.push(Connection::new(window, id));
    }
    connections
}

/// Shows a window or an `AdwDialog` over the window of `parent`. False if that window has gone.
pub(crate) fn present(dialog: &gtk::Widget, parent: &gtk::Widget) -> bool {
    let over = parent.root().and_downcast::<gtk::Window>();
    if over.as_ref().is_some_and(is_destroyed) {
        return false;
    }
    if let Some(window) = dialog.downcast_ref::<gtk::Window>() {
        window.set_transient_for(over.as_ref().filter(|it| *it != window));
        window.set_modal(true);
        window.present();
    } else if is_adw_dialog(dialog) {
        inflate::present_dialog(dialog, over.is_some().then_some(parent));
    } else {
        return false;
    }
    true
}

/// Closes a window or an `AdwDialog`, which cannot refuse.
pub(crate) fn close(dialog: &gtk::Widget) {
    match (
        dialog.downcast_ref::<gtk::Window>(),
        dialog.root().and_downcast::<gtk::Window>(),
    ) {
        (Some(window), _) if window.hides_on_close() => window.set_visible(false),
        (Some(window), _) => window.destroy(),
        // In a window of its own, a dialog that is forced to close emits no signal.
        (None, Some(window))
            if window.child().as_ref() == Some(dialog) && is_adw_dialog(dialog) =>
        {
            let can_close = dialog.property_value("can-close");
            dialog.set_property("can-close", true);
            window.close();
            dialog.set_property_from_value("can-close", &can_close);
        }
        (None, Some(_)) if is_adw_dialog(dialog) => inflate::force_close_dialog(dialog),
        _ => {}
    }
}

pub(crate) fn close_all(window: &gtk::Window) {
    close_inner(window);
    for other in gtk::Window::list_toplevels() {
        if let Ok(other) = other.downcast::<gtk::Window>()
            && other.is_visible()
            && other.transient_for().as_ref() == Some(window)
            && is_dialog(&other)
        {
            match other.child().filter(is_adw_dialog) {
                Some(dialog) => close(&dialog),
                // Unlike `destroy`, this makes a dialog respond.
                None => other.close(),
            }
            // Nobody is left for it to refuse for.
            if other.is_visible() {
                close(other.upcast_ref());
            }
            forget_parent(&other);
            // A `GtkAlertDialog` may answer from the main loop, and then uses its window once more.
            glib::idle_add_local_once(move || drop(other));
        }
    }
}

/// With `destroy-with-parent`, GTK keeps the address of a parent that has gone, and uses it when a
/// dialog that has outlived the parent is freed.
fn forget_parent(window: &gtk::Window) {
    if window.must_destroy_with_parent() && is_destroyed(window) {
        window.set_destroy_with_parent(false);
        if window.transient_for().as_ref().is_some_and(is_destroyed) {
            window.set_transient_for(gtk::Window::NONE);
        }
    }
}

/// libadwaita's windows show their dialogs inside themselves.
fn close_inner(window: &gtk::Window) {
    if window.has_property("visible-dialog") {
        let dialogs = window.property::<gio::ListModel>("dialogs").snapshot();
        for dialog in dialogs.iter().rev().filter_map(Cast::downcast_ref) {
            inflate::force_close_dialog(dialog);
        }
    }
}

#[allow(deprecated, reason = "applications still have them")]
fn is_dialog(window: &gtk::Window) -> bool {
    window.is_modal() || window.must_destroy_with_parent() || window.is::<gtk::Dialog>()
}

pub(crate) fn adw_dialog_class() -> Option<glib::Type> {
    glib::Type::from_name("AdwDialog")
}

fn is_adw_dialog(widget: &gtk::Widget) -> bool {
    is_a(widget.type_(), "AdwDialog")
}

/// For a dialog that closes. libadwaita hides its sheet and removes it in one frame. If the focus
/// is inside, GTK takes a reference at each step and gives only one of them back.
pub(crate) fn release_focus(dialog: &gtk::Widget) {
    if let Some(root) = dialog.root()
        && root.focus().is_some_and(|focus| focus.is_ancestor(dialog))
    {
        root.set_focus(gtk::Widget::NONE);
    }
}

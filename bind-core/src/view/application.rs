//! Adds a window to the default application just before it is shown.
//!
//! Only when the window is realized does GTK give it the application's menu bar, and the id by which
//! the desktop finds its icon.

use gtk::{gio, prelude::*};

use crate::base::before_show;

pub(crate) fn join_application_when_shown(window: &gtk::Window) {
    before_show::connect(window, join_application);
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

//! When a view's windows belong to the application, and when GTK holds them.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gtk::{gio, glib, prelude::*};

use crate::base::{Connection, LOG_DOMAIN, before_show};

thread_local! {
    /// The windows that [`release_if_unshown`] has taken off GTK's list.
    static RELEASED: RefCell<Vec<glib::WeakRef<gtk::Window>>> = const { RefCell::new(Vec::new()) };
}

/// Looks after the root of the view `name`. While `is_held`, GTK keeps the window.
pub(super) fn manage_root(
    window: &gtk::Window,
    name: &'static str,
    is_held: impl Fn() -> bool + 'static,
) {
    // Only a window that we have added to the application leaves it when hidden.
    let joined = Rc::new(Cell::new(false));
    let flag = joined.clone();
    window.connect_application_notify(move |window| {
        flag.set(false);
        if window.application().is_some() {
            give_back_to_gtk(window);
        } else if !is_held() {
            release_if_unshown(window);
        }
    });
    let flag = joined.clone();
    window.connect_hide(move |window| {
        if flag.get() {
            window.set_application(gtk::Application::NONE);
        }
    });
    let join = move |window: &gtk::Window| {
        if is_destroyed(window) {
            glib::g_critical!(
                LOG_DOMAIN,
                "the window of `{name}` is shown after it was closed or destroyed; set its \
                 `hide-on-close`, or inflate a new view"
            );
            // Otherwise it could never be closed again.
            gtk_windows().inspect(|windows| windows.append(window));
        }
        give_back_to_gtk(window);
        // GTK gives a window the application's menu bar and icon only if it joins before it is shown.
        if window.application().is_none()
            && let Some(application) =
                gio::Application::default().and_downcast::<gtk::Application>()
            && application.is_registered()
        {
            window.set_application(Some(&application));
            joined.set(true);
        }
    };
    if window.is_visible() {
        join(window);
    }
    before_show::connect(window, join);
}

/// Closing another window of the layout hides it, since the view cannot make it again.
pub(super) fn hide_on_close(window: &gtk::Window) -> Connection {
    let left = Rc::new(glib::WeakRef::<gtk::Application>::new());
    let application = left.clone();
    before_show::connect(window, move |window| {
        if window.application().is_none() {
            window.set_application(application.upgrade().as_ref());
        }
    });
    let id = window.connect_local("close-request", true, move |values| {
        if let Ok(window) = values[0].get::<&gtk::Window>() {
            window.set_visible(false);
            left.set(window.application().as_ref());
            window.set_application(gtk::Application::NONE);
        }
        Some(true.to_value())
    });
    Connection::new(window, id)
}

/// GTK holds every window in a list from the moment that it is made. Taken off that list, a window
/// that was never shown goes with its last reference, like any other widget.
pub(super) fn release_if_unshown(window: &gtk::Window) {
    // Hiding does not unrealize.
    if !window.is_realized()
        && window.application().is_none()
        && let Some(windows) = gtk_windows()
        && let Some(position) = windows.find(window)
    {
        RELEASED.with_borrow_mut(|released| {
            released.retain(|it| it.upgrade().is_some());
            released.push(window.downgrade());
        });
        windows.remove(position);
    }
}

fn give_back_to_gtk(window: &gtk::Window) {
    if let Some(index) = index_among_released(window) {
        RELEASED.with_borrow_mut(|released| released.swap_remove(index));
        gtk_windows().inspect(|windows| windows.append(window));
    }
}

pub(super) fn is_destroyed(window: &gtk::Window) -> bool {
    let mut windows = gtk::Window::list_toplevels().into_iter();
    !windows.any(|it| it == *window) && index_among_released(window).is_none()
}

fn index_among_released(window: &gtk::Window) -> Option<usize> {
    RELEASED.with_borrow(|all| {
        all.iter()
            .position(|it| it.upgrade().as_ref() == Some(window))
    })
}

/// GTK promises only a `ListModel`. With another class, an unshown window stays until it is destroyed.
fn gtk_windows() -> Option<gio::ListStore> {
    gtk::Window::toplevels().downcast().ok()
}

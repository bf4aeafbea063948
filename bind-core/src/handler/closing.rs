//! Delivers pending calls before a window closes or the application ends, and waits for them.

use std::{
    sync::Once,
    time::{Duration, Instant},
};

use gtk::{gio, glib, prelude::*};

use super::{debounce, hold, settling, spawn};
use crate::{
    base::{
        LOG_DOMAIN,
        hook::{Hook, before_handlers},
    },
    view::dialogs,
};

/// How long an application that is told to `quit()` waits for its running handlers.
pub const QUIT_TIMEOUT: Duration = Duration::from_secs(10);

/// Handlers that keep calling each other must not keep a window from closing.
const MOST_ROUNDS: usize = 64;

/// Hooks come before all handlers, also those that the application has connected by hand.
pub(crate) fn start_watching() {
    static HOOKS: Once = Once::new();
    HOOKS.call_once(|| {
        let (window, application) = (gtk::Window::static_type(), gtk::Application::static_type());
        before_handlers(window, "close-request", &(window_closes as Hook));
        before_handlers(application, "window-removed", &(window_removed as Hook));
        before_handlers(
            gio::Application::static_type(),
            "shutdown",
            &(shuts_down as Hook),
        );
        if let Some(dialog) = dialogs::adw_dialog_class() {
            before_handlers(dialog, "close-attempt", &(deliver_for_dialog as Hook));
            before_handlers(dialog, "closed", &(dialog_closes as Hook));
        }
    });
    gio::Application::default()
        .and_downcast_ref()
        .inspect(|it| finish_calls_again(it));
}

/// Starts every call that waits for a pause or for the main loop. With a `window`, the pauses of
/// other windows go on.
fn deliver(window: Option<&gtk::Window>) {
    for _ in 0..MOST_ROUNDS {
        crate::state::flush();
        if !(settling::settle_now() | debounce::cut_short(window) | spawn::start_now()) {
            return;
        }
    }
}

fn window_closes(values: &[glib::Value]) {
    deliver(values[0].get().ok());
}

fn deliver_for_dialog(values: &[glib::Value]) {
    let window = values[0]
        .get::<&gtk::Widget>()
        .ok()
        .and_then(WidgetExt::root);
    deliver(window.and_downcast_ref());
}

fn dialog_closes(values: &[glib::Value]) {
    deliver_for_dialog(values);
    if let Ok(dialog) = values[0].get() {
        dialogs::release_focus(dialog);
    }
}

/// Without a window, the user can no longer see that the process is waiting.
fn window_removed(values: &[glib::Value]) {
    let Ok(application) = values[0].get::<&gtk::Application>() else {
        return;
    };
    if !application.windows().is_empty() {
        return;
    }
    let application = application.downgrade();
    settling::once_settled(move || {
        if application
            .upgrade()
            .is_none_or(|it| !it.windows().is_empty())
        {
            return;
        }
        deliver(None);
        let mark = hold::mark();
        glib::timeout_add_local_once(QUIT_TIMEOUT, move || {
            if application
                .upgrade()
                .is_some_and(|it| it.windows().is_empty())
            {
                warn_of_unfinished("the last window has closed", mark);
            }
        });
    });
}

/// `quit()` ignores the holds on an application.
fn shuts_down(_: &[glib::Value]) {
    if gtk::is_initialized_main_thread() {
        finish_calls();
    }
}

/// The application's own handlers of `shutdown` may start further calls, by closing windows.
fn finish_calls_again(application: &gtk::Application) {
    thread_local!(static KNOWN: glib::WeakRef<gtk::Application> = glib::WeakRef::new());
    if KNOWN.with(glib::WeakRef::upgrade).as_ref() != Some(application) {
        KNOWN.with(|known| known.set(Some(application)));
        application.connect_shutdown(|_| finish_calls());
    }
}

fn finish_calls() {
    let is_waiting = || {
        deliver(None);
        !hold::unfinished_since(hold::mark()).is_empty()
    };
    if !is_waiting() {
        return;
    }
    for window in gtk::Window::list_toplevels() {
        window
            .downcast_ref()
            .inspect(|window| dialogs::close_all(window));
    }
    let deadline = Instant::now() + QUIT_TIMEOUT;
    let alarm = glib::timeout_add_local(QUIT_TIMEOUT, || glib::ControlFlow::Continue);
    while is_waiting() && Instant::now() < deadline {
        glib::MainContext::default().iteration(true);
    }
    alarm.remove();
    warn_of_unfinished("quitting", hold::mark());
    hold::give_up();
}

fn warn_of_unfinished(moment: &str, mark: u64) {
    let handlers = hold::unfinished_since(mark);
    if !handlers.is_empty() {
        let (handlers, seconds) = (handlers.join(", "), QUIT_TIMEOUT.as_secs());
        glib::g_warning!(
            LOG_DOMAIN,
            "{moment}, with calls of {handlers} unfinished after {seconds} s"
        );
    }
}

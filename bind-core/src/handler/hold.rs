//! Keeps the view and the application going while a handler has work left.

use std::{
    cell::Cell,
    rc::Rc,
    time::{Duration, Instant},
};

use gtk::{gio, glib, prelude::*};

use super::debounce;
use crate::{
    base::LOG_DOMAIN,
    view::{Handle, Instance},
};

/// How long an application that is told to `quit()` waits for its running handlers.
pub const QUIT_TIMEOUT: Duration = Duration::from_secs(10);

thread_local! {
    static HOLDS: Cell<usize> = const { Cell::new(0) };
    static WAITING_APPLICATION: glib::WeakRef<gio::Application> = glib::WeakRef::new();
}

pub(super) struct Hold {
    _view: Handle,
    _application: Option<gio::ApplicationHoldGuard>,
}

impl Hold {
    pub(super) fn new(instance: &Rc<Instance>) -> Self {
        HOLDS.set(HOLDS.get() + 1);
        let window = instance.root().root().and_downcast::<gtk::Window>();
        let application = window
            .and_then(|window| window.application())
            .map(Cast::upcast);
        let application = application.or_else(gio::Application::default);
        Self {
            _view: Handle::new(instance.clone()),
            _application: application
                .inspect(wait_at_shutdown)
                .map(|held| held.hold()),
        }
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        HOLDS.set(HOLDS.get() - 1);
    }
}

/// `quit()` ignores holds.
fn wait_at_shutdown(application: &gio::Application) {
    WAITING_APPLICATION.with(|waiting| {
        if waiting.upgrade().as_ref() != Some(application) {
            waiting.set(Some(application));
            application.connect_shutdown(|_| finish_handlers());
        }
    });
}

fn finish_handlers() {
    let deadline = Instant::now() + QUIT_TIMEOUT;
    let alarm = glib::timeout_add_local(QUIT_TIMEOUT, || glib::ControlFlow::Continue);
    debounce::cut_pauses_short();
    while HOLDS.get() > 0 && Instant::now() < deadline {
        glib::MainContext::default().iteration(true);
        debounce::cut_pauses_short();
    }
    alarm.remove();
    if HOLDS.get() > 0 {
        let (calls, seconds) = (HOLDS.get(), QUIT_TIMEOUT.as_secs());
        glib::g_warning!(
            LOG_DOMAIN,
            "quitting with {calls} handler calls unfinished after {seconds} s"
        );
    }
}

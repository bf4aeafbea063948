//! Events that wait for a pause.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
    time::Duration,
};

use gtk::glib;

use super::{Method, event::Event, tasks};

/// Owned by its timer.
struct Pause {
    event: RefCell<Option<Event>>,
    timer: Cell<Option<glib::SourceId>>,
}

thread_local! {
    static PAUSES: RefCell<Vec<Weak<Pause>>> = const { RefCell::new(Vec::new()) };
}

/// Starts the call after the pause, unless the object has another event for the same item by then.
pub(super) fn wait(event: Event) {
    take(|earlier| Rc::ptr_eq(&earlier.link, &event.link) && earlier.item == event.item);
    if !event.link.method.has_paused.replace(true) {
        event.instance.keep(CancelOnDrop(event.link.method.clone()));
    }
    let duration = Duration::from_millis(event.link.handler.debounce_ms.into());
    let pause = Rc::new(Pause {
        event: Some(event).into(),
        timer: Cell::new(None),
    });
    PAUSES.with_borrow_mut(|pauses| pauses.push(Rc::downgrade(&pause)));
    let own = pause.clone();
    let timer = glib::timeout_add_local_once(duration, move || {
        if let Some(event) = own.event.take() {
            tasks::start(event);
        }
    });
    pause.timer.set(Some(timer));
}

/// Cancels a method's pauses when its view is unbound.
struct CancelOnDrop(Rc<Method>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        take(|event| Rc::ptr_eq(&event.link.method, &self.0));
    }
}

/// Starts the calls that have to finish, but for those of windows other than `window`. Returns
/// whether there were any.
pub(super) fn cut_short(window: Option<&gtk::Window>) -> bool {
    let events = take(|event| {
        event.hold.as_ref().is_some_and(|hold| {
            let mut own = hold.surroundings.windows().peekable();
            window.is_none_or(|window| own.peek().is_none() || own.any(|it| it == window))
        })
    });
    let any = !events.is_empty();
    for event in events {
        // An earlier one may have unbound the view.
        if event.instance.is_bound() {
            tasks::start(event);
        }
    }
    any
}

/// Ends the pauses of the `wanted` events. Dropping one may drop a view, so no borrow lasts.
fn take(wanted: impl Fn(&Event) -> bool) -> Vec<Event> {
    let mut taken = Vec::new();
    let take_from = |pause: &Weak<Pause>| {
        let Some(pause) = pause.upgrade() else {
            return false;
        };
        if let Some(event) = pause.event.borrow_mut().take_if(|event| wanted(event)) {
            taken.push(event);
            if let Some(timer) = pause.timer.take() {
                timer.remove();
            }
        }
        true
    };
    // A view may go while its thread ends.
    _ = PAUSES.try_with(|pauses| pauses.borrow_mut().retain(take_from));
    taken
}

//! Turns the pointer's and the fingers' events on a widget into presses.
//!
//! A gesture will not do: entries, switches and lists claim their events, which cancels every
//! other gesture, and the handler would be dead.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use gtk::{gdk, glib, prelude::*};

use super::hit::{Point, inside};
use crate::{
    base::Attached,
    handler::{Link, once_settled},
};

pub(super) enum Press {
    Down(Point),
    /// The primary press is over and the widget has reacted. It has a place if it was a click.
    Up(Option<Point>),
    Long(Point),
    Secondary(Point),
}

thread_local! {
    /// The current press was taken as a long one, so it is no click for anybody.
    static TAKEN_AS_LONG: Cell<bool> = const { Cell::new(false) };
}

struct Tracker {
    widget: glib::WeakRef<gtk::Widget>,
    /// Where on the surface the press began.
    start: Cell<Option<Point>>,
    long_timer: RefCell<Option<glib::SourceId>>,
    /// On the window, for as long as the press lasts.
    follower: Cell<Option<Attached>>,
    /// Claiming the press is what stops a button under a long press from clicking.
    claim: Option<gtk::GestureDrag>,
    report: Box<Report>,
}

/// Returns whether the press has reached a handler.
type Report = dyn Fn(&gtk::Widget, Press) -> bool;

/// Calls `report` for the presses on `widget`; for long ones only if `long` is set.
pub(super) fn track(
    link: &Link,
    widget: &gtk::Widget,
    name: &'static str,
    long: bool,
    report: impl Fn(&gtk::Widget, Press) -> bool + 'static,
) {
    let claim = long.then(gtk::GestureDrag::new);
    if let Some(claim) = &claim {
        claim.set_propagation_phase(gtk::PropagationPhase::Capture);
        link.attach(widget, claim.clone());
    }
    let tracker = Rc::new(Tracker {
        widget: widget.downgrade(),
        start: Cell::new(None),
        long_timer: RefCell::new(None),
        follower: Cell::new(None),
        claim,
        report: Box::new(report),
    });
    let controller = observer(move |event| tracker.see(event));
    controller.set_name(Some(name));
    link.attach(widget, controller);
}

/// Sees each event on its way to the widget's children, and lets it pass.
fn observer(see: impl Fn(&gdk::Event) -> Option<()> + 'static) -> gtk::EventControllerLegacy {
    let controller = gtk::EventControllerLegacy::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    controller.connect_event(move |_, event| {
        see(event);
        glib::Propagation::Proceed
    });
    controller
}

fn is_primary(event: &gdk::Event) -> bool {
    let button = event.downcast_ref::<gdk::ButtonEvent>();
    button.is_none_or(|it| it.button() == gdk::BUTTON_PRIMARY)
}

impl Tracker {
    fn see(self: &Rc<Self>, event: &gdk::Event) -> Option<()> {
        use gdk::EventType::{ButtonPress, ButtonRelease, TouchBegin, TouchEnd};
        let (widget, at) = (self.widget.upgrade()?, event.position()?);
        match event.event_type() {
            ButtonPress if event.triggers_context_menu() => {
                self.report_later(Press::Secondary(inside(&widget, event)?));
            }
            ButtonPress | TouchBegin if is_primary(event) => {
                self.begin(&widget, at, inside(&widget, event)?)
            }
            ButtonRelease | TouchEnd if is_primary(event) => self.end(inside(&widget, event)),
            _ => {}
        }
        Some(())
    }

    /// Sees the rest of a press from the window. Once an ancestor has claimed the press, as a
    /// scrolled window does, the widget gets none of it.
    fn follow(self: &Rc<Self>, event: &gdk::Event) -> Option<()> {
        use gdk::EventType::{
            ButtonRelease, KeyPress, MotionNotify, TouchCancel, TouchEnd, TouchUpdate,
        };
        let (widget, kind) = (self.widget.upgrade()?, event.event_type());
        match kind {
            MotionNotify | TouchUpdate
                if has_moved(&widget, self.start.get()?, event.position()?) =>
            {
                self.stop_timer();
                // A finger that moves is scrolling, and the widget moves along under it.
                if kind == TouchUpdate {
                    self.end(None);
                }
            }
            ButtonRelease | TouchEnd | TouchCancel if is_primary(event) => {
                let tracker = self.clone();
                once_settled(move || tracker.end(None));
            }
            // Drag and drop keeps the release from the window too.
            KeyPress
                if !event
                    .modifier_state()
                    .contains(gdk::ModifierType::BUTTON1_MASK) =>
            {
                self.stop();
                (self.report)(&widget, Press::Up(None));
            }
            _ => {}
        }
        Some(())
    }

    fn begin(self: &Rc<Self>, widget: &gtk::Widget, at: Point, point: Point) {
        TAKEN_AS_LONG.set(false);
        self.stop_timer();
        self.start.set(Some(at));
        let tracker = Rc::downgrade(self);
        let follower = observer(move |event| tracker.upgrade()?.follow(event));
        self.follower.set(
            widget
                .native()
                .map(|it| Attached::new(it.upcast_ref(), follower)),
        );
        (self.report)(widget, Press::Down(point));
        if self.claim.is_some() {
            let delay = Duration::from_millis(widget.settings().gtk_long_press_time().into());
            let tracker = Rc::downgrade(self);
            let timer = glib::timeout_add_local_once(delay, move || {
                tracker.upgrade().inspect(|tracker| tracker.held(point));
            });
            self.long_timer.replace(Some(timer));
        }
    }

    fn held(&self, point: Point) {
        self.long_timer.take();
        if let Some(widget) = self.widget.upgrade()
            && widget.is_mapped()
            && widget.is_sensitive()
            && (self.report)(&widget, Press::Long(point))
        {
            TAKEN_AS_LONG.set(true);
            self.claim
                .as_ref()
                .map(|claim| claim.set_state(gtk::EventSequenceState::Claimed));
        }
    }

    fn end(self: &Rc<Self>, point: Option<Point>) {
        if self.stop() {
            self.report_later(Press::Up(point.filter(|_| !TAKEN_AS_LONG.get())));
        }
    }

    /// Returns whether there was a press.
    fn stop(&self) -> bool {
        self.stop_timer();
        self.follower.take();
        self.start.take().is_some()
    }

    fn report_later(self: &Rc<Self>, press: Press) {
        let tracker = self.clone();
        once_settled(move || {
            tracker
                .widget
                .upgrade()
                .map(|widget| (tracker.report)(&widget, press));
        });
    }

    fn stop_timer(&self) {
        if let Some(timer) = self.long_timer.take() {
            timer.remove();
        }
    }
}

fn has_moved(widget: &gtk::Widget, from: Point, to: Point) -> bool {
    let threshold = f64::from(widget.settings().gtk_dnd_drag_threshold());
    (to.0 - from.0).abs() > threshold || (to.1 - from.1).abs() > threshold
}

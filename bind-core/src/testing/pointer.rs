//! Real pointer events.

use super::{display, reach, wait, windows};
use gtk::graphene::Point;
use gtk::prelude::*;
use std::cell::Cell;
use std::time::Duration;

/// Milliseconds that no test lasts.
const NEVER: i32 = 3_600_000;
/// A `GtkDragSource` ignores motion for 100 ms after the press.
const HOLD_BEFORE_DRAG: Duration = Duration::from_millis(110);

thread_local! {
    static MOVED: Cell<bool> = const { Cell::new(false) };
}

/// Clicks `widget`, in its middle if that is in reach. Two calls are never a double click.
///
/// # Panics
///
/// Like every input function, if a person could not do it: the widget is insensitive, hidden,
/// unmapped, out of view, covered, or behind a modal window or a popover.
#[track_caller]
pub fn click(widget: &impl IsA<gtk::Widget>) {
    move_onto("click", widget.as_ref(), None);
    send("click --delay 0 1");
}

/// Clicks at a point in the coordinates of `widget`.
#[track_caller]
pub fn click_at(widget: &impl IsA<gtk::Widget>, x: f64, y: f64) {
    move_onto("click", widget.as_ref(), Some(point(x, y)));
    send("click --delay 0 1");
}

/// Clicks `widget` with the secondary button.
#[track_caller]
pub fn secondary_click(widget: &impl IsA<gtk::Widget>) {
    move_onto("click", widget.as_ref(), None);
    // A menu opens in between, as it does under a hand.
    send("mousedown 3");
    send("mouseup 3");
}

/// Double-clicks `widget`.
#[track_caller]
pub fn double_click(widget: &impl IsA<gtk::Widget>) {
    move_onto("click", widget.as_ref(), None);
    windows::settings().set_gtk_double_click_time(NEVER);
    send("click --delay 0 1");
    reset_timing();
    send("click --delay 0 1");
}

/// Holds the primary button on `widget` until GTK sees a long press, then releases it.
#[track_caller]
pub fn long_press(widget: &impl IsA<gtk::Widget>) {
    move_onto("press", widget.as_ref(), None);
    windows::settings().set_gtk_long_press_time(0);
    send("mousedown 1");
    reset_timing();
    send("mouseup 1");
}

/// Presses the primary button on `widget` and holds it. This never becomes a long press.
#[track_caller]
pub fn press(widget: &impl IsA<gtk::Widget>) -> Press {
    let place = move_onto("press", widget.as_ref(), None);
    send("mousedown 1");
    Press { place }
}

/// The primary button, held down by [`press`].
#[derive(Debug)]
#[must_use = "the button stays down until `release` or the end of the test"]
pub struct Press {
    place: Point,
}

impl Press {
    /// Drags the pointer by a distance in pixels.
    #[track_caller]
    pub fn move_by(self, x: f64, y: f64) -> Self {
        let place = Point::new(self.place.x() + x as f32, self.place.y() + y as f32);
        self.glide_to(place)
    }

    /// Drags the pointer onto `widget`.
    #[track_caller]
    pub fn move_to(self, widget: &impl IsA<gtk::Widget>) -> Self {
        let widget = widget.as_ref();
        let place = reach::approach("drag to", widget, |window| reach::aim(window, widget, None));
        self.glide_to(place)
    }

    /// Lets the button go, which drops what is being dragged.
    #[track_caller]
    pub fn release(self) {
        send("mouseup 1");
        // A drop is one more exchange with the X server.
        wait::settle();
    }

    /// One jump would be no drag and drop: GTK needs a motion to start the drag, another to find
    /// the target, and a third to hear that the target accepts.
    #[track_caller]
    fn glide_to(self, place: Point) -> Self {
        wait::run_for(HOLD_BEFORE_DRAG);
        for part in [0.3, 0.6, 0.9, 0.99] {
            move_to(self.place.interpolate(&place, part));
        }
        move_to(place);
        Self { place }
    }
}

/// Moves the pointer onto `widget`.
#[track_caller]
pub fn hover(widget: &impl IsA<gtk::Widget>) {
    move_onto("hover over", widget.as_ref(), None);
}

/// Moves the pointer to a point in the coordinates of `widget`.
#[track_caller]
pub fn hover_at(widget: &impl IsA<gtk::Widget>, x: f64, y: f64) {
    move_onto("hover over", widget.as_ref(), Some(point(x, y)));
}

/// Moves the pointer off every window.
#[track_caller]
pub fn move_pointer_away() {
    move_to(point(display::WIDTH.into(), display::HEIGHT.into()));
}

/// Turns the wheel over `widget` by a number of notches. Positive is right and down.
#[track_caller]
pub fn scroll(widget: &impl IsA<gtk::Widget>, x: i32, y: i32) {
    move_onto("scroll", widget.as_ref(), None);
    // X reports each direction of the wheel as a button.
    for (notches, back, forward) in [(x, 6, 7), (y, 4, 5)] {
        let button = if notches < 0 { back } else { forward };
        for _ in 0..notches.unsigned_abs() {
            send(&format!("click --delay 0 {button}"));
        }
    }
}

/// Makes double clicks and long presses depend on what the test asks for, not on how busy the
/// machine is.
pub(super) fn reset_timing() {
    let settings = windows::settings();
    settings.set_gtk_double_click_time(0);
    settings.set_gtk_long_press_time(NEVER.unsigned_abs());
}

/// Leaves the pointer released and out of the next test's way.
pub(super) fn park() {
    if MOVED.take() {
        let (x, y) = (display::WIDTH, display::HEIGHT);
        display::send(&format!("mouseup 1 mousemove {x} {y}"));
    }
}

fn point(x: f64, y: f64) -> Point {
    Point::new(x as f32, y as f32)
}

#[track_caller]
fn move_onto(action: &str, widget: &gtk::Widget, point: Option<Point>) -> Point {
    reach::approach(action, widget, |window| {
        let place = reach::aim(window, widget, point)?;
        if windows::has_had_popover() {
            move_to(Point::new(place.x() + 1.0, place.y()));
        }
        move_to(place);
        // The layout may have shifted meanwhile. And GTK 4.8 can hand the pointer to a popover
        // that has closed, until the next motion, which a hand on a mouse would always supply.
        if widget.state_flags().contains(gtk::StateFlags::PRELIGHT) {
            return Ok(place);
        }
        move_pointer_away();
        Err("the pointer does not reach it".to_owned())
    })
}

#[track_caller]
fn move_to(place: Point) {
    let (x, y) = (place.x().max(0.0) as i32, place.y().max(0.0) as i32);
    send(&format!("mousemove {x} {y}"));
    MOVED.set(true);
}

#[track_caller]
fn send(commands: &str) {
    display::send(commands);
    wait::settle();
}

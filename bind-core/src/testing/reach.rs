//! Decides whether a person could reach a widget, and where.

use super::windows::{self, describe};
use super::{display, wait};
use gtk::graphene::Point;
use gtk::prelude::*;
use std::iter::successors;

/// A popover or a resize takes a few exchanges with the X server to come to rest.
const ATTEMPTS: u32 = 4;
/// Where to aim along each side of a widget: the middle, unless that is out of reach.
const FRACTIONS: [f32; 7] = [0.5, 0.3, 0.7, 0.1, 0.9, 0.02, 0.98];

/// Activates the window of `widget`, and returns what `check` finds once GTK is at rest.
#[track_caller]
pub(super) fn approach<T>(
    action: &str,
    widget: &gtk::Widget,
    check: impl Fn(&gtk::Window) -> Result<T, String>,
) -> T {
    let mut attempt = 1;
    loop {
        wait::settle();
        let found = usable_window(widget).and_then(|window| {
            windows::activate(&window);
            check(&window)
        });
        match found {
            Ok(found) => return found,
            Err(_) if attempt < ATTEMPTS => attempt += 1,
            Err(reason) => panic!("cannot {action} {}: {reason}", describe(widget)),
        }
    }
}

fn usable_window(widget: &gtk::Widget) -> Result<gtk::Window, String> {
    let window = (widget.root().and_downcast::<gtk::Window>())
        .ok_or("it is in no window; pass it to `testing::show`")?;
    if !window.is_visible() {
        return Err("its window is not shown".to_owned());
    }
    for part in successors(Some(widget.clone()), WidgetExt::parent) {
        let state = match (part.get_visible(), part.get_sensitive()) {
            (false, _) => "hidden",
            (_, false) => "insensitive",
            _ => continue,
        };
        return Err(if part == *widget {
            format!("it is {state}")
        } else {
            format!("it is inside {}, which is {state}", describe(&part))
        });
    }
    if !widget.is_mapped() {
        return Err("it is not mapped, as on a page that is not showing".to_owned());
    }
    match windows::shown().find(|other| blocks(other, &window)) {
        Some(modal) => Err(format!("it is behind the modal {}", describe(&modal))),
        None => Ok(window),
    }
}

fn blocks(other: &gtk::Window, window: &gtk::Window) -> bool {
    let belongs_to = |child: &gtk::Window, owner: &gtk::Window| {
        successors(Some(child.clone()), GtkWindowExt::transient_for).any(|w| w == *owner)
    };
    other.is_modal()
        && other.group() == window.group()
        && !belongs_to(window, other)
        && (!window.is_modal() || belongs_to(other, window))
}

/// The place on screen at which the pointer hits `widget`: `point`, or else any that will do.
pub(super) fn aim(
    window: &gtk::Window,
    widget: &gtk::Widget,
    point: Option<Point>,
) -> Result<Point, String> {
    let grabbing = windows::open_popovers(window)
        .into_iter()
        .find(|popover| popover.is_autohide() && !contains(popover.upcast_ref(), widget));
    if let Some(popover) = grabbing {
        return Err(format!("it is behind an open {}", describe(&popover)));
    }
    if let Some(point) = point {
        return hit(widget, point);
    }
    let bounds = (widget.compute_bounds(widget))
        .filter(|bounds| bounds.area() > 0.0)
        .ok_or("it has no size")?;
    let at = |x, y| {
        let x = bounds.x() + bounds.width() * x;
        hit(widget, Point::new(x, bounds.y() + bounds.height() * y))
    };
    at(0.5, 0.5).or_else(|reason| {
        let mut grid = FRACTIONS.iter().flat_map(|&y| FRACTIONS.map(|x| (x, y)));
        grid.find_map(|(x, y)| at(x, y).ok()).ok_or(reason)
    })
}

fn hit(widget: &gtk::Widget, point: Point) -> Result<Point, String> {
    const OUT_OF_VIEW: &str = "it is out of view, or takes no pointer input there";
    let native = widget.native().ok_or(OUT_OF_VIEW)?;
    let inside = widget.compute_point(&native, &point).ok_or(OUT_OF_VIEW)?;
    let picked = native
        .pick(
            inside.x().into(),
            inside.y().into(),
            gtk::PickFlags::DEFAULT,
        )
        .ok_or(OUT_OF_VIEW)?;
    if widget.is_ancestor(&picked) {
        return Err(OUT_OF_VIEW.to_owned());
    }
    if !contains(widget, &picked) {
        return Err(format!("it is covered by {}", describe(&picked)));
    }
    windows::on_screen(widget, point)
        .filter(|place| place.x() < display::WIDTH as f32 && place.y() < display::HEIGHT as f32)
        .ok_or_else(|| "it is off the screen".to_owned())
}

pub(super) fn contains(outer: &gtk::Widget, inner: &gtk::Widget) -> bool {
    inner == outer || inner.is_ancestor(outer)
}

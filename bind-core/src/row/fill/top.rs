//! Keeps a view that is scrolled to its top there.
//!
//! GTK keeps the first row in its place, and so would hide whatever is added above it. It also
//! starts a view at its first row, with the header of that row out of sight.

use std::{cell::RefCell, iter::successors, rc::Rc};

use gtk::prelude::*;

use crate::base::Connection;

/// A handler that waits for the next layout.
type NextLayout = Rc<RefCell<Option<Connection>>>;

pub(super) fn stay_at_the_top(view: &gtk::Widget, model: &gtk::SelectionModel) -> [Connection; 2] {
    let next_layout = NextLayout::default();
    let mapped = view.connect_map(move |view| {
        scroll_back_after_layout(view, &next_layout, |view, scrolled| {
            scrolled <= header_height(view)
        });
    });

    let (weak, next_layout) = (view.downgrade(), NextLayout::default());
    let changed = model.connect_items_changed(move |_, position, _, added| {
        if let Some(view) = weak.upgrade().filter(|_| position == 0 && added > 0) {
            let top_row = TopRow::of(&view);
            scroll_back_after_layout(&view, &next_layout, move |view, scrolled| {
                // If neither holds, the view was further down, or the application has scrolled.
                let row_height = first_row(view).map_or(0.0, |row| height_of(&row));
                scrolled < header_height(view) + row_height
                    || top_row.as_ref().is_some_and(TopRow::has_stayed)
            });
        }
    });
    [
        Connection::new(view, mapped),
        Connection::new(model, changed),
    ]
}

/// Only the next layout gives the new rows a place to scroll to.
fn scroll_back_after_layout(
    view: &gtk::Widget,
    next_layout: &NextLayout,
    belongs_at_the_top: impl Fn(&gtk::Widget, f64) -> bool + 'static,
) -> Option<()> {
    let (clock, position) = (view.frame_clock()?, position_of(view)?);
    let (view, this) = (view.downgrade(), Rc::downgrade(next_layout));
    // This runs after the window's own handler, and GTK lays out again before it draws.
    let id = clock.connect_layout(move |_| {
        let _once = this.upgrade().map(|it| it.take());
        if (view.upgrade()).is_some_and(|view| belongs_at_the_top(&view, position.value())) {
            position.set_value(0.0);
        }
    });
    next_layout.replace(Some(Connection::new(&clock, id)));
    clock.request_phase(gtk::gdk::FrameClockPhase::LAYOUT);
    Some(())
}

/// The first row of a view that is scrolled to its top.
struct TopRow {
    row: gtk::glib::WeakRef<gtk::Widget>,
    top: f32,
}

impl TopRow {
    fn of(view: &gtk::Widget) -> Option<Self> {
        position_of(view).filter(|it| it.value() <= 0.0)?;
        let row = first_row(view)?;
        let (top, row) = (top_of(&row)?, row.downgrade());
        Some(Self { row, top })
    }

    /// With or without its header.
    fn has_stayed(&self) -> bool {
        let now = self.row.upgrade().as_ref().and_then(top_of);
        now.is_some_and(|now| (-1.0..=self.top + 1.0).contains(&now))
    }
}

fn position_of(view: &gtk::Widget) -> Option<gtk::Adjustment> {
    view.dynamic_cast_ref::<gtk::Scrollable>()?.vadjustment()
}

fn rows_and_headers(view: &gtk::Widget) -> impl Iterator<Item = gtk::Widget> {
    // A column view leaves its rows to a list view inside it.
    let inner = view.last_child().filter(|_| view.is::<gtk::ColumnView>());
    successors(
        inner.as_ref().unwrap_or(view).first_child(),
        WidgetExt::next_sibling,
    )
}

/// Of those that were there at the last layout.
fn first_row(view: &gtk::Widget) -> Option<gtk::Widget> {
    rows_and_headers(view).find(|it| it.is_mapped() && it.height() > 0 && it.css_name() != "header")
}

fn header_height(view: &gtk::Widget) -> f64 {
    let first = rows_and_headers(view).next();
    (first.filter(|it| it.css_name() == "header")).map_or(0.0, |header| height_of(&header))
}

/// With its margins, as the view counts it.
fn height_of(child: &gtk::Widget) -> f64 {
    let width = child.parent().map_or(-1, |view| view.width());
    let width = width.max(child.measure(gtk::Orientation::Horizontal, -1).0);
    child.measure(gtk::Orientation::Vertical, width).1.into()
}

fn top_of(row: &gtk::Widget) -> Option<f32> {
    let bounds = row.compute_bounds(&row.parent()?);
    Some(bounds.filter(|_| row.is_mapped())?.y())
}

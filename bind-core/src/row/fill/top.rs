//! Keeps a view that is scrolled to its top there.
//!
//! GTK keeps the first row in its place, and so would hide whatever is added above it.

use std::{cell::RefCell, iter::successors, rc::Rc};

use gtk::prelude::*;

use crate::base::Connection;

pub(super) fn stay_at_the_top(view: &gtk::Scrollable, model: &gtk::SelectionModel) -> Connection {
    let (view, next_layout) = (view.downgrade(), Rc::default());
    let id = model.connect_items_changed(move |_, position, _, added| {
        if let Some(view) = view.upgrade().filter(|_| position == 0 && added > 0) {
            scroll_back_after_layout(&view, &next_layout);
        }
    });
    Connection::new(model, id)
}

/// Only the next layout gives the new rows a place to scroll to.
fn scroll_back_after_layout(
    view: &gtk::Scrollable,
    next_layout: &Rc<RefCell<Option<Connection>>>,
) -> Option<()> {
    let position = view.vadjustment().filter(|it| it.value() <= 0.0)?;
    let row = first_row(view.dynamic_cast_ref()?)?;
    let (clock, before) = (row.frame_clock()?, top_of(&row)?);
    let (row, this) = (row.downgrade(), Rc::downgrade(next_layout));
    // This runs after the window's own handler, and GTK lays out again before it draws.
    let id = clock.connect_layout(move |_| {
        let _once = this.upgrade().map(|it| it.take());
        // If the row is no longer at the top, with or without its header, the application has scrolled.
        let now = row.upgrade().as_ref().and_then(top_of);
        if now.is_some_and(|now| (-1.0..=before + 1.0).contains(&now)) {
            position.set_value(0.0);
        }
    });
    next_layout.replace(Some(Connection::new(&clock, id)));
    Some(())
}

/// Of those that were there at the last layout.
fn first_row(view: &gtk::Widget) -> Option<gtk::Widget> {
    // A column view leaves its rows to a list view inside it.
    let inner = view.last_child().filter(|_| view.is::<gtk::ColumnView>());
    let mut children = successors(
        inner.as_ref().unwrap_or(view).first_child(),
        WidgetExt::next_sibling,
    );
    children.find(|it| it.is_mapped() && it.height() > 0 && it.css_name() != "header")
}

fn top_of(row: &gtk::Widget) -> Option<f32> {
    let bounds = row.compute_bounds(&row.parent()?);
    Some(bounds.filter(|_| row.is_mapped())?.y())
}

//! A filtered model that does not hold up typing.

use gtk::prelude::*;
use gtk::{gio, glib};

/// Up to this many items are filtered well within a frame.
const FILTERED_AT_ONCE: u32 = 5_000;

/// A `FilterListModel` that stays smooth over a long `model`.
///
/// When `filter` changes over more than 5,000 items, the matches arrive between frames, and the
/// selection starts afresh. At other times the model is not `incremental`, because an incremental
/// one drops an edited item for a moment, and with it the selection and the focus.
pub fn filtered(
    model: &impl IsA<gio::ListModel>,
    filter: &impl IsA<gtk::Filter>,
) -> gtk::FilterListModel {
    let found = gtk::FilterListModel::new(Some(model.as_ref().clone()), gtk::Filter::NONE.cloned());
    let on_change = |after, step: fn(&gtk::FilterListModel)| {
        let closure = glib::closure_local!(
            #[watch]
            found,
            move |_: gtk::Filter, _: gtk::FilterChange| step(found)
        );
        filter.as_ref().connect_closure("changed", after, closure);
    };
    // The first of these must be connected before the model's own handler.
    on_change(false, begin);
    on_change(true, end_if_done);
    found.connect_pending_notify(end_if_done);
    found.set_filter(Some(filter));
    found
}

fn begin(found: &gtk::FilterListModel) {
    let items = found.model().map_or(0, |model| model.n_items());
    found.set_incremental(items > FILTERED_AT_ONCE);
}

fn end_if_done(found: &gtk::FilterListModel) {
    if found.pending() == 0 {
        found.set_incremental(false);
    }
}

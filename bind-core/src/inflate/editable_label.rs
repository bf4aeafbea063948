//! When a `GtkEditableLabel` loses the focus, GTK 4.8 starts a timer that uses the label even if it
//! has been freed by then, as it is when its window closes. GTK 4.18 stops that timer.

use std::{sync::Once, time::Duration};

use gtk::{glib, prelude::*};

use crate::base::hook::{Hook, before_handlers};

const GTKS_DELAY: Duration = Duration::from_millis(100);

pub(super) fn keep_for_their_timers() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        if gtk::minor_version() < 18 {
            before_handlers(
                gtk::EventControllerFocus::static_type(),
                "leave",
                &(keep as Hook),
            );
        }
    });
}

fn keep(values: &[glib::Value]) {
    let controller = values[0].get::<gtk::EventController>().ok();
    let widget = controller.and_then(|it| it.property::<Option<gtk::Widget>>("widget"));
    if let Some(label) = widget.and_downcast::<gtk::EditableLabel>() {
        // GTK has not started its timer yet, and ours has to end after it.
        glib::idle_add_local_once(move || {
            _ = glib::timeout_add_local_once(GTKS_DELAY, move || drop(label))
        });
    }
}

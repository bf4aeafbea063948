//! From `clicked` to its handler.

use std::cell::Cell;
use std::rc::Rc;

use bind_core::prelude::*;
use gtk::{glib, prelude::*};

use crate::report::{self, Target, Unit};
use crate::timing::{interleave, seconds_each};

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkButton" id="button"/></interface>"#)]
struct Counter {
    clicks: Cell<u32>,
}

#[handlers]
impl Counter {
    #[on_click(button)]
    fn count(&self) {
        self.clicks.set(self.clicks.get() + 1);
    }
}

pub fn report() {
    let view = Counter::inflate();
    let (button, counter) = (
        gtk::Button::new(),
        Rc::new(Counter {
            clicks: Cell::new(0),
        }),
    );
    button.connect_clicked(glib::clone!(
        #[weak]
        counter,
        move |_| counter.count()
    ));
    let buttons = [view.root().clone(), button];
    let [ours, by_hand] = interleave(500, |index| {
        seconds_each(1000, || buttons[index].emit_clicked())
    });
    assert!(view.clicks.get() > 0 && view.clicks == counter.clicks);
    report::row(
        "A click reaches its handler",
        ours,
        ("`connect_clicked`", by_hand),
        Unit::Seconds,
        Target::AtMost(1.1),
    );
}

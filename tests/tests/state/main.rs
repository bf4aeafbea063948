//! States, and the widgets that follow them.

#[allow(unused_macros)]
#[macro_use]
#[path = "../template/support.rs"]
mod support;

mod choices;
mod echo;
mod following;
#[path = "../behaviour/gate.rs"]
mod gate;
mod graph;
mod handlers;
mod inputs;
#[allow(dead_code)]
#[path = "../behaviour/journal.rs"]
mod journal;
mod lifetime;
mod markup;
mod once;
mod places;
mod random;
mod settings;
mod subclass;
mod targets;

use std::{cell::Cell, rc::Rc};

use gtk::{glib, prelude::*};

/// Counts the times that `property` is announced from now on.
fn notifications(object: &impl IsA<glib::Object>, property: &str) -> Rc<Cell<u32>> {
    let count = Rc::new(Cell::new(0));
    let own = count.clone();
    object.connect_notify_local(Some(property), move |_, _| own.set(own.get() + 1));
    count
}

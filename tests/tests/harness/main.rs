//! The test harness, tested with itself.

mod adwaita;
mod application;
mod choosing;
mod keyboard;
mod leaks;
mod pointer;
mod process;
mod refusals;
mod running;
mod screenshots;
mod settings;

use gtk::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

/// What signal handlers saw, in order.
#[derive(Clone, Default)]
struct Seen(Rc<RefCell<Vec<String>>>);

impl Seen {
    fn add(&self, event: impl Into<String>) {
        self.0.borrow_mut().push(event.into());
    }

    fn take(&self) -> Vec<String> {
        self.0.take()
    }

    fn button(&self, label: &'static str) -> gtk::Button {
        let (button, seen) = (gtk::Button::with_label(label), self.clone());
        button.connect_clicked(move |_| seen.add(label));
        button
    }
}

fn column(children: &[&gtk::Widget]) -> gtk::Box {
    let column = gtk::Box::new(gtk::Orientation::Vertical, 6);
    children.iter().for_each(|child| column.append(*child));
    column
}

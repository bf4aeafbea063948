//! The run-time half of each listener. The macros' listener table names these functions, and says
//! which classes each is given.

mod action;
mod change;
mod click;
mod focus;
mod items;
mod press;
mod selection;
pub(crate) mod signal;
mod text;
mod toggles_and_pages;
mod touch;

use std::rc::Rc;

use gtk::{glib, prelude::*};

pub(crate) use self::{
    action::{connect as connect_action, create as create_action},
    text::Caret,
};
pub use self::{
    click::{on_click, on_long_click},
    focus::on_focus_change,
    items::{on_item_click, on_item_long_click},
    selection::on_item_selected,
    text::{on_editor_action, on_text_changed},
    toggles_and_pages::{on_checked_changed, on_page_change},
    touch::on_touch,
};
use crate::handler::Link;

pub type Listener = fn(&Rc<Link>, &glib::Object);

fn has_signal(object: &glib::Object, name: &str) -> bool {
    glib::subclass::SignalId::lookup(name, object.type_()).is_some()
}

/// Runs `then` once the current event or call has been dealt with, and before the next event.
fn once_settled(then: impl FnOnce() + 'static) {
    let mut then = Some(then);
    glib::idle_add_local_full(glib::Priority::HIGH, move || {
        if let Some(then) = then.take() {
            then();
        }
        glib::ControlFlow::Break
    });
}

//! The run-time half of each listener. The macros' listener table names these functions, and says
//! which classes each is given.

mod action;
mod change;
mod checked;
mod click;
mod editor_action;
mod focus;
mod hit;
mod item_position;
mod items;
mod page;
mod press;
mod selection;
pub(crate) mod signal;
mod text;
mod touch;

use gtk::{glib, prelude::*};

pub(crate) use self::action::{connect as connect_action, create as create_action};
pub use self::{
    checked::on_checked_changed,
    click::{on_click, on_long_click},
    editor_action::on_editor_action,
    focus::on_focus_change,
    items::{on_item_click, on_item_long_click},
    page::on_page_change,
    selection::on_item_selected,
    text::on_text_changed,
    touch::on_touch,
};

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

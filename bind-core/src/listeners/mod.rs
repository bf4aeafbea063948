//! The run-time half of each listener. The macros' listener table names these functions, and says
//! which classes each is given.

mod action;
mod change;
mod checked;
mod click;
pub(crate) mod context_menu;
mod editor_action;
mod focus;
mod hit;
mod item_position;
mod items;
mod page;
mod press;
mod selection;
pub(crate) mod signal;
mod state;
mod text;
mod touch;
mod transfer;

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
    state::{changed_value, on_change, watched},
    text::on_text_changed,
    touch::on_touch,
    transfer::{dragged, dropped, on_drag, on_drop},
};

fn has_signal(object: &glib::Object, name: &str) -> bool {
    glib::subclass::SignalId::lookup(name, object.type_()).is_some()
}

/// Whether activating `object` also switches something over. A second click is then no repetition.
fn toggles(object: &glib::Object) -> bool {
    // The commonest case, and each search for a property takes a lock.
    if object.type_() == gtk::Button::static_type() {
        return false;
    }
    let is_flag = |name| object.has_property_with_type(name, bool::static_type());
    let activates = object
        .has_property("activatable-widget")
        .then(|| object.property("activatable-widget"));
    is_flag("active")
        || is_flag("expanded")
        || activates
            .flatten()
            .is_some_and(|it: gtk::Widget| toggles(it.upcast_ref()))
}

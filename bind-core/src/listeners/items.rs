//! `on_item_click` and `on_item_long_click`.

use std::{cell::Cell, rc::Rc};

use gtk::{gdk, glib, prelude::*};

use super::{
    item_position::{activated, item_at, item_values, object_at, position_in_box, selected},
    press::{self, Press},
};
use crate::handler::Link;

const ITEM_CLICK: &str = "bind-item-click";
const ITEM_LONG_CLICK: &str = "bind-item-long-click";

fn send(link: &Rc<Link>, position: u32) {
    if let Some(list) = link.emitter() {
        link.send(&item_values(position, object_at(&list, position)));
    }
}

pub fn on_item_click(link: &Rc<Link>, list: &glib::Object) {
    link.is_command.set(true);
    let send_child = |link: &Rc<Link>, values: &[glib::Value]| {
        if let Some(position) = values[0].get().ok().as_ref().and_then(position_in_box) {
            send(link, position);
        }
    };
    if list.is::<gtk::ListBox>() {
        link.watch(list, "row-activated", send_child);
    } else if list.is::<gtk::FlowBox>() {
        link.watch(list, "child-activated", send_child);
    } else if let Some(view) = list.downcast_ref::<gtk::Widget>() {
        on_view_item_click(link, view);
    }
}

/// A list view activates on Enter and on a double click, or on a single one if it is told to.
/// Each of these, and a plain click, is to be one call.
fn on_view_item_click(link: &Rc<Link>, view: &gtk::Widget) {
    let pressed = Rc::new(Cell::new(false));
    let still_pressed = pressed.clone();
    link.watch(view, "activate", move |link, values| {
        let by_pointer = still_pressed.take();
        let single = link
            .emitter()
            .is_some_and(|view| view.property("single-click-activate"));
        if single || !by_pointer {
            send(link, values[0].get().unwrap_or_default());
        }
    });
    let (sender, pressed_item) = (link.clone(), glib::WeakRef::new());
    press::track(link, view, ITEM_CLICK, false, move |view, press| {
        match press {
            Press::Down(point) => {
                pressed.set(true);
                pressed_item.set(item_at(view, point).as_ref());
            }
            Press::Up(point) => {
                if pressed.take()
                    && !is_extending_selection(view)
                    && let Some(item) = point.and_then(|point| item_at(view, point))
                    && pressed_item.upgrade().as_ref() == Some(&item)
                    && let Some(position) = activated(&item)
                {
                    send(&sender, position);
                }
            }
            Press::Long(_) | Press::Secondary(_) => {}
        }
        false
    });
}

fn is_extending_selection(view: &gtk::Widget) -> bool {
    let keyboard = view
        .display()
        .default_seat()
        .and_then(|seat| seat.keyboard());
    let extending = gdk::ModifierType::SHIFT_MASK | gdk::ModifierType::CONTROL_MASK;
    keyboard.is_some_and(|keyboard| keyboard.modifier_state().intersects(extending))
}

pub fn on_item_long_click(link: &Rc<Link>, list: &glib::Object) {
    let Some(list) = list.downcast_ref::<gtk::Widget>() else {
        return;
    };
    link.is_command.set(true);
    let sender = link.clone();
    press::track(link, list, ITEM_LONG_CLICK, true, move |list, press| {
        let (Press::Long(point) | Press::Secondary(point)) = press else {
            return false;
        };
        let position = item_at(list, point).and_then(|ref item| {
            position_in_box(item)
                .or_else(|| activated(item))
                .or_else(|| selected(item))
        });
        position
            .inspect(|&position| send(&sender, position))
            .is_some()
    });
}

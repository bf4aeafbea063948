//! `on_click` and `on_long_click`.

use std::rc::Rc;

use gtk::{glib, prelude::*};

use super::{
    change::follow,
    has_signal,
    press::{self, Press},
};
use crate::handler::{Connection, Link};

const CLICK: &str = "bind-click";
const LONG_CLICK: &str = "bind-long-click";

pub fn on_click(link: &Rc<Link>, object: &glib::Object) {
    let send = |link: &Rc<Link>, _: &[glib::Value]| drop(link.send(&[]));
    if let Some(button) = object.downcast_ref::<gtk::Button>() {
        let sender = link.clone();
        let id = button.connect_clicked(move |it| drop(sender.send_from(it.upcast_ref(), &[])));
        link.keep(Connection::new(button, id));
    } else if has_signal(object, "clicked") {
        link.watch(object, "clicked", send);
    } else if let Some(row) = object.downcast_ref::<gtk::ListBoxRow>() {
        // libadwaita's rows are not activatable until someone asks.
        row.set_activatable(true);
        if has_signal(object, "activated") {
            link.watch(object, "activated", send);
        } else {
            on_row_activated(link, object);
        }
    } else if let Some(widget) = object.downcast_ref::<gtk::Widget>() {
        let sender = link.clone();
        press::track(link, widget, CLICK, false, move |widget, press| {
            let clicked = matches!(press, Press::Up(Some(point))
                if !press::is_for_inner_widget(widget, point, CLICK));
            if clicked {
                sender.send(&[]);
            }
            clicked
        });
    }
}

fn on_row_activated(link: &Rc<Link>, row: &glib::Object) {
    let sender = link.clone();
    follow(link, row, "parent", move |parent| {
        let sender = sender.clone();
        let list = parent.downcast_ref::<gtk::ListBox>();
        Vec::from_iter(list.map(|list| {
            Connection::to(list, "row-activated", move |values| {
                if values[0].get::<glib::Object>().ok() == sender.emitter() {
                    sender.send(&[]);
                }
            })
        }))
    });
}

pub fn on_long_click(link: &Rc<Link>, object: &glib::Object) {
    let Some(widget) = object.downcast_ref::<gtk::Widget>() else {
        return;
    };
    let sender = link.clone();
    press::track(
        link,
        widget,
        LONG_CLICK,
        true,
        move |widget, press| match press {
            Press::Long((x, y)) if !press::is_for_inner_widget(widget, (x, y), LONG_CLICK) => {
                sender.send(&[x.to_value(), y.to_value()]);
                true
            }
            _ => false,
        },
    );
}

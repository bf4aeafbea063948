//! `on_focus_change`.

use std::{cell::Cell, rc::Rc};

use gtk::{glib, prelude::*};

use crate::handler::Link;

pub fn on_focus_change(link: &Rc<Link>, widget: &glib::Object) {
    let Some(widget) = widget.downcast_ref::<gtk::Widget>() else {
        return;
    };
    let controller = gtk::EventControllerFocus::new();
    let inside = Rc::new(Cell::new(false));
    let reporter = |now: bool| {
        let (link, inside) = (link.clone(), inside.clone());
        move |_: &gtk::EventControllerFocus| {
            if inside.replace(now) != now {
                link.send(&[now.to_value()]);
            }
        }
    };
    controller.connect_enter(reporter(true));
    controller.connect_leave(reporter(false));
    link.attach(widget, controller);
}

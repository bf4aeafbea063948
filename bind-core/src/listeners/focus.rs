//! `on_focus_change`.

use std::{cell::Cell, rc::Rc};

use gtk::{glib, prelude::*};

use crate::{base::Connection, handler::Link};

pub fn on_focus_change(link: &Rc<Link>, widget: &glib::Object) {
    let Some(widget) = widget.downcast_ref::<gtk::Widget>() else {
        return;
    };
    let controller = gtk::EventControllerFocus::new();
    let (inside, was_shown) = (
        Rc::new(Cell::new(false)),
        Rc::new(Cell::new(widget.is_mapped())),
    );
    let reporter = |now: bool| {
        let (link, inside, was_shown) = (link.clone(), inside.clone(), was_shown.clone());
        move |controller: &gtk::EventControllerFocus| {
            // A window that closes takes the focus along; it has not moved.
            let window = controller.widget().and_then(|widget| widget.root());
            let has_closed = was_shown.get() && !window.is_some_and(|it| it.is_visible());
            if (now || !has_closed) && inside.replace(now) != now {
                link.send(&[now.to_value()]);
            }
        }
    };
    controller.connect_enter(reporter(true));
    controller.connect_leave(reporter(false));
    link.attach(widget, controller);
    link.keep(Connection::new(
        widget,
        widget.connect_map(move |_| was_shown.set(true)),
    ));
}

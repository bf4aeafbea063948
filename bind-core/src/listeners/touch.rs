//! `on_touch`.

use std::rc::Rc;

use gtk::{gdk::EventType, glib, prelude::*};

use crate::handler::{Link, event_in};

pub fn on_touch(link: &Rc<Link>, widget: &glib::Object) {
    let Some(widget) = widget.downcast_ref::<gtk::Widget>() else {
        return;
    };
    let controller = gtk::EventControllerLegacy::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    let sender = link.clone();
    controller.connect_local("event", false, move |values| {
        let answer = match event_in(&values[1]).event_type() {
            EventType::ButtonPress
            | EventType::ButtonRelease
            | EventType::MotionNotify
            | EventType::TouchBegin
            | EventType::TouchUpdate
            | EventType::TouchEnd
            | EventType::TouchCancel => sender.send(&values[1..]),
            _ => None,
        };
        let stop = answer.and_then(|stop| stop.get::<bool>().ok());
        Some(stop.unwrap_or(false).to_value())
    });
    link.attach(widget, controller);
}

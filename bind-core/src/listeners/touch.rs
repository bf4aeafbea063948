//! `on_touch`.

use std::rc::Rc;

use gtk::{gdk::EventType, glib, prelude::*};

use crate::handler::{Link, event_value};

pub fn on_touch(link: &Rc<Link>, widget: &glib::Object) {
    let Some(widget) = widget.downcast_ref::<gtk::Widget>() else {
        return;
    };
    let controller = gtk::EventControllerLegacy::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    let sender = link.clone();
    controller.connect_event(move |_, event| {
        let answer = match event.event_type() {
            EventType::ButtonPress
            | EventType::ButtonRelease
            | EventType::MotionNotify
            | EventType::TouchBegin
            | EventType::TouchUpdate
            | EventType::TouchEnd
            | EventType::TouchCancel => sender.send(&[event_value(event)]),
            _ => None,
        };
        answer
            .and_then(|stop| stop.get::<bool>().ok())
            .unwrap_or(false)
            .into()
    });
    link.attach(widget, controller);
}

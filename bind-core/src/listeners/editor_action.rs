//! `on_editor_action`.

use std::rc::Rc;

use gtk::{glib, prelude::*};

use super::has_signal;
use crate::{
    base::editable::{innermost, text_of},
    handler::Link,
};

pub fn on_editor_action(link: &Rc<Link>, entry: &glib::Object) {
    link.is_command.set(true);
    let send = |link: &Rc<Link>, _: &[glib::Value]| {
        if let Some(entry) = link.emitter() {
            link.send_from(&entry, &[text_of(&entry).to_value()]);
        }
    };
    if has_signal(entry, "entry-activated") {
        // With its apply button showing, Enter in an entry row applies instead.
        link.watch(entry, "entry-activated", send);
        link.watch(entry, "apply", send);
    } else if entry.has_property("adjustment")
        && let Some(text) = innermost(entry)
    {
        // A spin button's own signal is new, and keeps quiet about an Enter that changes the value.
        link.watch(&text, "activate", send);
    } else {
        link.watch(entry, "activate", send);
    }
}

//! Connects the `#[handlers]` of a subclass, once its `constructed` has run.
//!
//! The template is built earlier, in `instance_init`, when no property has its value yet.

use std::cell::RefCell;

use gtk::glib;

use super::Template;
use crate::{base::LOG_DOMAIN, bind::Binder, inflate::Objects};

thread_local! {
    /// The instances under construction. One has an entry for each of its classes with a template.
    static WAITING: RefCell<Vec<(gtk::Widget, glib::Type, Objects)>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn await_construction(widget: &gtk::Widget, class: glib::Type, objects: Objects) {
    WAITING.with_borrow_mut(|waiting| waiting.push((widget.clone(), class, objects)));
}

/// Takes the objects that the template of `class` has made for `widget`.
pub(super) fn objects_of(widget: &gtk::Widget, class: glib::Type) -> Option<Objects> {
    let entry = WAITING.with_borrow_mut(|waiting| {
        let is_it = |entry: &(_, _, _)| (&entry.0, entry.1) == (widget, class);
        Some(waiting.remove(waiting.iter().rposition(is_it)?))
    });
    if entry.is_none() {
        glib::g_critical!(
            LOG_DOMAIN,
            "{class} has no children: its `instance_init` does not call `obj.init_template()`"
        );
    }
    entry.map(|(_, _, objects)| objects)
}

pub(super) fn connect(widget: &gtk::Widget, template: &Template, objects: &Objects) {
    if template.wiring.block.exists {
        let (instance, wires) = Binder::new(objects, template.wiring).finish(widget, Box::new(()));
        wires.connect(&instance, objects);
    }
}

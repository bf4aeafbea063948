//! `on_text_changed`.

use std::{cell::Cell, rc::Rc};

use gtk::{glib, prelude::*};

use super::change::{Change, follow};
use crate::{
    base::{
        Connection,
        editable::{text_of, watch_text},
    },
    handler::{Link, Surroundings, once_settled},
};

struct Editor {
    change: Rc<Change<glib::GString>>,
    waiting: Cell<bool>,
}

impl Editor {
    /// Reports a `settled` text at once, and any other when GTK has finished with it.
    fn changed(self: &Rc<Self>, settled: bool) {
        // A closed link only takes note of the text.
        if settled || !self.change.link.is_open() {
            self.change.report();
        } else if !self.waiting.replace(true) {
            let editor = self.clone();
            // The window may be destroyed before then.
            let link = &self.change.link;
            let is_kept = !link.handler.is_cancellable() && link.emitter().is_some();
            let surroundings = link
                .view()
                .filter(|_| is_kept)
                .map(|it| Surroundings::of(&it));
            once_settled(move || {
                let _surroundings = surroundings;
                editor.waiting.set(false);
                editor.change.report();
            });
        }
    }
}

pub fn on_text_changed(link: &Rc<Link>, object: &glib::Object) {
    let editor = Rc::new(Editor {
        change: Change::new(link, object, text_of, |text| Some(vec![text.to_value()])),
        waiting: Cell::new(false),
    });
    link.hears_typing.set(true);
    let Some(editable) = object.downcast_ref() else {
        return watch_text_view(link, object, editor);
    };
    link.keep(watch_text(editable, move |is_settled| {
        // Code that replaces a text may clear it first.
        let text = editor.change.link.emitter().map(|it| text_of(&it));
        editor.changed(is_settled && text.is_some_and(|text| !text.is_empty()));
    }));
}

/// A buffer must not be edited while its iterators or its undo history are in use.
fn watch_text_view(link: &Rc<Link>, view: &glib::Object, editor: Rc<Editor>) {
    let of_buffers = editor.clone();
    follow(link, view, "buffer", move |buffer| {
        let editor = of_buffers.clone();
        vec![Connection::to(buffer, "changed", move |_| {
            editor.changed(false)
        })]
    });
    link.watch(view, "notify::buffer", move |_, _| editor.changed(false));
}

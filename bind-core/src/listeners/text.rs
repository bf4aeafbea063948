//! `on_text_changed`.

use std::{cell::Cell, rc::Rc};

use gtk::{glib, prelude::*};

use super::change::{Change, follow};
use crate::{
    base::{
        Connection,
        editable::{innermost, text_of},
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
    match innermost(object) {
        Some(text) => watch_editable(link, object, &text, editor),
        None => watch_text_view(link, object, editor),
    }
}

/// `set_text` may pass through the empty text. A person's edit may be a deletion and an insertion,
/// after which GTK places the caret by the old text.
fn watch_editable(link: &Rc<Link>, outer: &glib::Object, text: &gtk::Editable, editor: Rc<Editor>) {
    let set_by_code = Rc::new(Cell::new(false));
    let flag = set_by_code.clone();
    // Only code deletes "up to the end".
    let id = text.connect_delete_text(move |_, start, end| flag.set((start, end) == (0, -1)));
    link.keep(Connection::new(text, id));
    link.watch(outer, "notify::text", move |link, _| {
        if let Some(text) = link.emitter().as_ref().and_then(innermost) {
            let may_be_typed = !set_by_code.take() && text.is_focus();
            editor.changed(!may_be_typed && !text.text().is_empty());
        }
    });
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

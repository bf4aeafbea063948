//! `on_text_changed` and `on_editor_action`, and the caret of a rewritten text.

use std::{cell::Cell, rc::Rc};

use gtk::{glib, prelude::*};

use super::{
    change::{Change, follow},
    has_signal, once_settled,
};
use crate::handler::{Connection, Link};

pub fn on_text_changed(link: &Rc<Link>, editor: &glib::Object) {
    let change = Change::new(link, editor, text_of, |text| vec![text.to_value()]);
    let waiting = Rc::new(Cell::new(false));
    let changed = Rc::new(move || {
        let Some(editor) = change.link.emitter() else {
            return;
        };
        // `set_text` passes through the empty text, and a buffer must not be edited while its
        // iterators or its undo history are in use. A closed link only takes note of the text.
        let unsettled = editor.is::<gtk::TextView>() || text_of(&editor).is_empty();
        if !unsettled || !change.link.is_open() {
            change.report();
        } else if !waiting.replace(true) {
            let (change, waiting) = (change.clone(), waiting.clone());
            once_settled(move || {
                waiting.set(false);
                change.report();
            });
        }
    });
    if editor.is::<gtk::TextView>() {
        let edited = changed.clone();
        follow(link, editor, "buffer", move |buffer| {
            let edited = edited.clone();
            vec![Connection::to(buffer, "changed", move |_| edited())]
        });
        link.watch(editor, "notify::buffer", move |_, _| changed());
    } else {
        link.watch(editor, "notify::text", move |_, _| changed());
    }
}

pub fn on_editor_action(link: &Rc<Link>, entry: &glib::Object) {
    let send = |link: &Rc<Link>, _: &[glib::Value]| {
        if let Some(entry) = link.emitter() {
            link.send_from(&entry, &[text_of(&entry).to_value()]);
        }
    };
    if has_signal(entry, "entry-activated") {
        // With its apply button showing, Enter in an entry row applies instead.
        link.watch(entry, "entry-activated", send);
        link.watch(entry, "apply", send);
    } else {
        link.watch(entry, "activate", send);
    }
}

fn text_of(editor: &glib::Object) -> glib::GString {
    if let Some(view) = editor.downcast_ref::<gtk::TextView>() {
        let buffer = view.buffer();
        buffer.text(&buffer.start_iter(), &buffer.end_iter(), true)
    } else {
        editor
            .downcast_ref::<gtk::Editable>()
            .map(EditableExt::text)
            .unwrap_or_default()
    }
}

/// Puts the caret back where it was, counted from the end, if the text is replaced meanwhile.
pub(crate) struct Caret<'a> {
    editor: &'a glib::Object,
    before: (i32, i32),
    replaced: Rc<Cell<bool>>,
    _watch: Option<Connection>,
}

impl<'a> Caret<'a> {
    pub(crate) fn keep(editor: &'a glib::Object) -> Self {
        let replaced = Rc::new(Cell::new(false));
        let flag = replaced.clone();
        // Replacing a text deletes all of it first.
        let watch = if let Some(view) = editor.downcast_ref::<gtk::TextView>() {
            let buffer = view.buffer();
            let id = buffer.connect_changed(move |it| flag.set(flag.get() || it.char_count() == 0));
            Some(Connection::new(&buffer, id))
        } else {
            innermost(editor)
                .filter(|text| text.has_property("buffer"))
                .map(|text| {
                    let buffer: gtk::EntryBuffer = text.property("buffer");
                    let id = buffer
                        .connect_length_notify(move |it| flag.set(flag.get() || it.length() == 0));
                    Connection::new(&buffer, id)
                })
        };
        Self {
            editor,
            before: caret_and_length(editor),
            replaced,
            _watch: watch,
        }
    }
}

impl Drop for Caret<'_> {
    fn drop(&mut self) {
        if !self.replaced.get() {
            return;
        }
        let (caret, length) = caret_and_length(self.editor);
        let kept = (length - (self.before.1 - self.before.0)).max(0);
        // Anywhere but where `set_text` leaves it, the handler has placed the caret itself.
        if let Some(view) = self.editor.downcast_ref::<gtk::TextView>() {
            let buffer = view.buffer();
            if caret == length && !buffer.has_selection() {
                buffer.place_cursor(&buffer.iter_at_offset(kept));
            }
        } else if let Some(editable) = self.editor.downcast_ref::<gtk::Editable>()
            && caret == 0
            && editable.selection_bounds().is_none()
        {
            editable.set_position(kept);
        }
    }
}

fn innermost(editor: &glib::Object) -> Option<gtk::Editable> {
    let outer = editor.downcast_ref::<gtk::Editable>().cloned();
    std::iter::successors(outer, EditableExt::delegate).last()
}

fn caret_and_length(editor: &glib::Object) -> (i32, i32) {
    if let Some(view) = editor.downcast_ref::<gtk::TextView>() {
        (view.buffer().cursor_position(), view.buffer().char_count())
    } else {
        let caret = editor
            .downcast_ref::<gtk::Editable>()
            .map_or(0, EditableExt::position);
        (
            caret,
            text_of(editor)
                .chars()
                .count()
                .try_into()
                .unwrap_or(i32::MAX),
        )
    }
}

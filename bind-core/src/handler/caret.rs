//! The caret of a text that a handler rewrites.

use std::{cell::Cell, rc::Rc};

use gtk::{glib, prelude::*};

use crate::base::{
    Connection,
    editable::{innermost, text_of},
};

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
                    let id = buffer.connect_local("deleted-text", true, move |values| {
                        let buffer: &gtk::EntryBuffer = values[0].get().ok()?;
                        flag.set(flag.get() || buffer.length() == 0);
                        None
                    });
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

//! The text of editables and text views.

use std::{cell::Cell, rc::Rc};

use gtk::{glib, prelude::*};

use super::Connection;

pub(crate) fn text_of(editor: &glib::Object) -> glib::GString {
    if let Some(view) = editor.downcast_ref::<gtk::TextView>() {
        let buffer = view.buffer();
        buffer.text(&buffer.start_iter(), &buffer.end_iter(), true)
    } else {
        let editable = editor.downcast_ref::<gtk::Editable>();
        editable.map(EditableExt::text).unwrap_or_default()
    }
}

/// The editable that does the work for `editor`.
pub(crate) fn innermost(editor: &glib::Object) -> Option<gtk::Editable> {
    let outer = editor.downcast_ref::<gtk::Editable>().cloned();
    std::iter::successors(outer, EditableExt::delegate).last()
}

/// The buffer that holds the text of `editor`, which may be that buffer itself.
pub(crate) fn buffer_of(editor: &glib::Object) -> glib::Object {
    if let Some(view) = editor.downcast_ref::<gtk::TextView>() {
        return view.buffer().upcast();
    }
    let text = innermost(editor).and_dynamic_cast::<gtk::Text>();
    text.map_or_else(|_| editor.clone(), |text| text.buffer().upcast())
}

/// Calls `changed` after each change of the text, with false if more of the same edit may follow.
///
/// A buffer's `set_text` passes through the empty text. A person's edit may be a deletion and an
/// insertion, after which GTK places the caret by the old text.
pub(crate) fn watch_text(
    outer: &gtk::Editable,
    changed: impl Fn(bool) + 'static,
) -> [Connection; 2] {
    let text = innermost(outer.upcast_ref()).unwrap_or_else(|| outer.clone());
    let set_by_code = Rc::new(Cell::new(false));
    let (flag, weak) = (set_by_code.clone(), text.downgrade());
    // Only code deletes "up to the end".
    let deleted = text.connect_delete_text(move |_, start, end| flag.set((start, end) == (0, -1)));
    let notified = outer.connect_text_notify(move |_| {
        if let Some(text) = weak.upgrade() {
            changed(set_by_code.take() || !(text.is_focus() || text.text().is_empty()));
        }
    });
    [
        Connection::new(&text, deleted),
        Connection::new(outer, notified),
    ]
}

//! The text of editables and text views.

use gtk::{glib, prelude::*};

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

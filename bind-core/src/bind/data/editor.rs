//! A text that the user types in: its caret, and the echo of what was typed.

use std::{cell::Cell, rc::Rc};

use gtk::{glib, prelude::*};

use crate::{
    base::{
        Connection,
        editable::{buffer_of, innermost, watch_text},
    },
    state::{self, WeakEffect},
};

pub(super) struct Editor {
    /// An editable, or the buffer of an entry or a text view.
    object: glib::WeakRef<glib::Object>,
    rewrite: WeakEffect,
    /// A write waits until the user leaves the text.
    is_withholding: Rc<Cell<bool>>,
    focus_watch: Cell<Option<Connection>>,
}

pub(super) fn is_editor(object: &glib::Object) -> bool {
    object.is::<gtk::Editable>()
        || object.is::<gtk::TextBuffer>()
        || object.is::<gtk::EntryBuffer>()
}

/// Calls `changed` after each change of the text, with false if more of the same edit may follow.
pub(super) fn watch(editor: &glib::Object, changed: Rc<dyn Fn(bool)>) -> Vec<Connection> {
    if let Some(editable) = editor.downcast_ref() {
        return watch_text(editable, move |is_settled| changed(is_settled)).into();
    }
    let id = editor.connect_notify_local(Some("text"), move |_, _| changed(false));
    vec![Connection::new(editor, id)]
}

/// Runs `change`, which passes on a new text of `editor`.
pub(super) fn report(editor: Option<&glib::Object>, is_settled: bool, change: impl FnOnce()) {
    let change = || {
        editor.inspect(|editor| state::typed_in(editor));
        change();
    };
    match is_settled {
        true => state::batch(change),
        false => state::once_edited(change),
    }
}

impl Editor {
    pub(super) fn of(object: &glib::Object, property: &str, rewrite: &WeakEffect) -> Option<Self> {
        (property == "text" && is_editor(object)).then(|| Self {
            object: object.downgrade(),
            rewrite: rewrite.clone(),
            is_withholding: Rc::default(),
            focus_watch: Cell::new(None),
        })
    }

    pub(super) fn object(&self) -> Option<glib::Object> {
        self.object.upgrade()
    }

    /// Whether the changes at hand come from typing here.
    pub(super) fn is_typed_in(&self) -> bool {
        self.object().is_some_and(|it| state::is_typing_in(&it))
    }

    /// Puts off a write for as long as the text has the focus. False if it has not.
    pub(super) fn withhold(&self) -> bool {
        let Some(text) = self.object().as_ref().and_then(focused_widget) else {
            return false;
        };
        self.is_withholding.set(true);
        let (is_withholding, rewrite) = (self.is_withholding.clone(), self.rewrite.clone());
        let id = text.connect_state_flags_changed(move |text, _| {
            if !text.is_focus() && is_withholding.take() {
                rewrite.wake();
            }
        });
        self.focus_watch.set(Some(Connection::new(&text, id)));
        true
    }

    /// Runs `replace_text`, and puts the caret where the user would look for it.
    pub(super) fn keeping_caret(&self, replace_text: impl FnOnce()) {
        let object = self.object();
        if let Some(editable) = object.and_downcast_ref::<gtk::Editable>() {
            let (old, caret) = (editable.text(), editable.position());
            replace_text();
            // Without the focus there is no caret to see, and a long text shows its start.
            if innermost(editable.upcast_ref()).is_some_and(|it| it.is_focus()) {
                editable.set_position(moved_caret(&old, &editable.text(), caret));
            }
        } else if let Some(buffer) = object.and_downcast_ref::<gtk::TextBuffer>() {
            let text = || buffer.slice(&buffer.start_iter(), &buffer.end_iter(), true);
            let (old, caret) = (text(), buffer.cursor_position());
            replace_text();
            buffer.place_cursor(&buffer.iter_at_offset(moved_caret(&old, &text(), caret)));
        } else {
            replace_text();
        }
    }
}

/// The widget that shows the text of `editor`, if it has the focus of its window.
fn focused_widget(editor: &glib::Object) -> Option<gtk::Widget> {
    if let Some(text) = innermost(editor) {
        return Some(text.upcast()).filter(WidgetExt::is_focus);
    }
    // A buffer does not know its widgets.
    let windows = gtk::Window::list_toplevels().into_iter();
    let mut focused = windows.filter_map(|window| window.root()?.focus());
    focused.find(|widget| buffer_of(widget.upcast_ref()) == *editor)
}

/// The caret stays behind the text before it if that is unchanged, and else before the rest.
fn moved_caret(old: &str, new: &str, caret: i32) -> i32 {
    let before = usize::try_from(caret).unwrap_or(0);
    let after = old.chars().count().saturating_sub(before);
    if after > 0 && old.chars().take(before).eq(new.chars().take(before)) {
        return caret;
    }
    let from_the_end = new.chars().count().saturating_sub(after);
    from_the_end.try_into().unwrap_or(i32::MAX)
}

//! When changes are shown: at the end of the outermost batch.

use std::cell::Cell;

use gtk::{glib, prelude::*};

use super::{Phase, node::Reading, queue};
use crate::base::{Reach, editable::buffer_of};

struct Turn {
    /// How many batches are open.
    depth: Cell<u32>,
    /// Effects wait for the end of the outermost one.
    is_due: Cell<bool>,
    /// Effects wait for the end of an edit.
    is_editing: Cell<bool>,
    /// The main loop is going to flush.
    is_planned: Cell<bool>,
    typing: Cell<Option<Typing>>,
}

/// The typed text that has led to some changes.
#[derive(Clone, Copy)]
pub(crate) struct Typing {
    /// The address of the text's buffer.
    buffer: usize,
    /// The effect that has put off a call, which now makes the changes in its place.
    through: Option<u64>,
}

thread_local! {
    static TURN: Turn = const {
        Turn {
            depth: Cell::new(0),
            is_due: Cell::new(false),
            is_editing: Cell::new(false),
            is_planned: Cell::new(false),
            typing: Cell::new(None),
        }
    };
}

struct Batch {
    /// What a batch reads is not the business of a binding that happens to be further up the stack.
    _reading: Reading,
}

impl Batch {
    #[inline]
    fn open() -> Self {
        TURN.reach(|turn| turn.depth.set(turn.depth.get() + 1));
        let _reading = Reading::by(None);
        Self { _reading }
    }
}

impl Drop for Batch {
    #[inline]
    fn drop(&mut self) {
        TURN.reach(|turn| {
            if turn.depth.get() == 1 && (turn.is_due.get() || turn.typing.get().is_some()) {
                turn.end();
            }
            turn.depth.set(turn.depth.get() - 1);
        });
    }
}

impl Turn {
    #[inline(never)]
    fn end(&self) {
        if self.is_due.get() {
            queue::work_off();
            self.is_due.set(false);
            self.is_editing.set(false);
        }
        if !self.is_editing.get() {
            self.typing.set(None);
        }
    }
}

/// Runs `mark`, which wakes effects. They are due even if an edit had woken them already.
#[inline]
pub(super) fn show_after(mark: impl FnOnce()) {
    let _batch = Batch::open();
    TURN.reach(|turn| turn.is_due.set(true));
    mark();
}

/// Runs `change`, and then the effects of all that it changed, unless another batch is open.
#[inline]
pub(crate) fn batch<R>(change: impl FnOnce() -> R) -> R {
    let _batch = Batch::open();
    change()
}

/// A [`batch`] for the call of a handler.
#[inline]
pub(crate) fn batch_handler<R>(call: impl FnOnce() -> R) -> R {
    let result = batch(call);
    // The batch around this one may be a handler that runs a main loop, and will not end soon.
    if TURN.reach(|turn| turn.is_due.get()) && queue::running_phase().is_none() {
        plan_flush();
    }
    result
}

/// Shows the changes that a handler has made so far, which otherwise happens when it returns or
/// awaits. It is for a handler that goes on to use the widgets.
///
/// ```
/// # use bind_core::prelude::*;
/// # use gtk::prelude::*;
/// # #[bind_all(inline = r#"<interface><object class="GtkBox">
/// #   <child><object class="GtkButton" id="rename"/></child>
/// #   <child><object class="GtkEntry" id="name"/></child></object></interface>"#)]
/// struct Card {
///     #[bind_state(name.sensitive)]
///     editing: State<bool>,
/// }
///
/// #[handlers]
/// impl Card {
///     #[on_click(rename)]
///     fn rename(&self) {
///         self.editing.set(true);
///         bind_core::flush();
///         self.name.grab_focus();
///     }
/// }
/// ```
pub fn flush() {
    let is_in_a_binding = queue::running_phase().is_some_and(|phase| phase != Phase::Handle);
    if Reading::reader().is_none() && !is_in_a_binding {
        show_after(queue::work_off);
    }
}

#[cold]
fn plan_flush() {
    if !TURN.reach(|turn| turn.is_planned.replace(true)) {
        glib::idle_add_local_full(glib::Priority::HIGH, || {
            TURN.reach(|turn| turn.is_planned.set(false));
            flush();
            glib::ControlFlow::Break
        });
    }
}

/// Runs `change`, which reports a step of an edit. Its effects wait until GTK has finished the
/// edit, since they might otherwise rewrite the text halfway.
pub(crate) fn once_edited(change: impl FnOnce()) {
    let is_outermost = TURN.reach(|turn| turn.depth.get() == 0);
    batch(|| {
        change();
        if is_outermost && TURN.reach(|turn| turn.is_due.take()) {
            TURN.reach(|turn| turn.is_editing.set(true));
            plan_flush();
        }
    });
}

/// Runs `change`, whose effects wait only if an edit is under way.
pub(crate) fn outside_an_edit(change: impl FnOnce()) {
    if TURN.reach(|turn| turn.is_editing.get()) {
        once_edited(change);
    } else {
        batch(change);
    }
}

/// Notes that the batch which has just begun answers what the user typed in `editor`.
pub(crate) fn typed_in(editor: &glib::Object) {
    let buffer = buffer_of(editor).as_ptr().addr();
    let through = None;
    Typing { buffer, through }.resume();
}

/// Whether the changes at hand come from typing in `editor`.
pub(crate) fn is_typing_in(editor: &glib::Object) -> bool {
    Typing::at_hand().is_some_and(|it| it.buffer == buffer_of(editor).as_ptr().addr())
}

/// The id of the effect that has caused the running one, itself or by a call that it put off.
pub(super) fn direct_cause() -> Option<u64> {
    queue::direct_cause().or_else(|| Typing::at_hand()?.through)
}

impl Typing {
    fn at_hand() -> Option<Self> {
        TURN.reach(|turn| turn.typing.get())
    }

    /// For a call that is put off.
    pub(crate) fn here() -> Option<Self> {
        let through = queue::running_id();
        Self::at_hand().map(|it| Self { through, ..it })
    }

    /// Notes that the batch which has just begun answers this.
    pub(crate) fn resume(self) {
        TURN.reach(|turn| {
            if turn.depth.get() == 1 {
                turn.typing.set(Some(self));
            }
        });
    }
}

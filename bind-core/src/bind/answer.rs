//! `Answer<T>` and `View::ask`: a dialog whose result is awaited.

use std::{
    cell::{Cell, RefCell},
    fmt,
    future::poll_fn,
    rc::{Rc, Weak},
    task::{Poll, Waker},
};

use gtk::{glib, prelude::*};

use super::{Binder, Wired};
use crate::{
    base::Connection,
    handler::Hold,
    view::{View, dialogs},
};

/// The result of a dialog, in a field with `#[answer]`. [`View::ask`] waits for it.
///
/// ```
/// use bind_core::prelude::*;
/// use gtk::prelude::*;
///
/// #[bind_all(inline = r#"<interface><object class="GtkWindow">
///   <child><object class="GtkEntry" id="name"/></child>
/// </object></interface>"#)]
/// struct Rename {
///     #[answer]
///     answer: Answer<String>,
/// }
///
/// #[handlers]
/// impl Rename {
///     #[on_editor_action(name)]
///     fn accept(&self, name: String) {
///         self.answer.give(name);
///     }
/// }
///
/// async fn rename(label: &gtk::Label) {
///     if let Some(name) = Rename::inflate().ask(label).await {
///         label.set_label(&name);
///     }
/// }
/// ```
pub struct Answer<T> {
    root: glib::WeakRef<gtk::Widget>,
    question: RefCell<Weak<Question<T>>>,
}

/// One call of `ask`.
struct Question<T> {
    value: Cell<Option<T>>,
    has_ended: Cell<bool>,
    waker: Cell<Option<Waker>>,
}

impl<T> Question<T> {
    /// Returns whether it was still open.
    fn end(&self) -> bool {
        if let Some(waker) = self.waker.take() {
            waker.wake();
        }
        !self.has_ended.replace(true)
    }
}

impl<T> Answer<T> {
    /// Closes the dialog, and makes `ask` give `Some(value)`. The dialog cannot refuse to close.
    pub fn give(&self, value: T) {
        let question = self.question.borrow().upgrade();
        // libadwaita's alerts close first and respond afterwards, so an ended question still takes it.
        question
            .as_ref()
            .inspect(|it| it.value.set(it.value.take().or(Some(value))));
        if question.is_none_or(|it| it.end()) {
            self.root.upgrade().inspect(dialogs::close);
        }
    }
}

impl<T> fmt::Debug for Answer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Answer<{}>", std::any::type_name::<T>())
    }
}

impl Binder<'_> {
    pub fn answer<T>(&mut self) -> Answer<T> {
        let root = self
            .objects
            .root()
            .map(|it| it.downgrade())
            .unwrap_or_default();
        Answer {
            root,
            question: RefCell::default(),
        }
    }
}

/// The derive implements this for the `#[answer]` field, which may be private.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be asked, since it has no answer",
    note = "give it a field such as `#[answer] answer: Answer<String>`"
)]
pub trait HasAnswer<T> {
    fn answer(&self) -> &Answer<T>;
}

/// Closes the dialog if the call that waits for it is cancelled.
struct Asking<'a, T>(Rc<Question<T>>, &'a gtk::Widget);

impl<T> Drop for Asking<'_, T> {
    fn drop(&mut self) {
        if self.0.end() {
            dialogs::close(self.1);
        }
    }
}

impl<V: Wired> View<V> {
    /// Presents the view as a modal dialog over the window of `parent`, and waits for its
    /// [`Answer`]. Every other ending gives `None`: the user closes it, the window of `parent` goes,
    /// or the application quits. Dropping the future closes the dialog.
    pub async fn ask<T: 'static>(&self, parent: &impl IsA<gtk::Widget>) -> Option<T>
    where
        V: HasAnswer<T>,
    {
        let (answer, (instance, _)) = (V::answer(self), self.parts());
        let root = instance.root();
        let question = Rc::new(Question {
            value: Cell::new(None),
            has_ended: Cell::new(false),
            waker: Cell::new(None),
        });
        answer.root.set(Some(root));
        let earlier = answer.question.replace(Rc::downgrade(&question));
        earlier.upgrade().inspect(|it| _ = it.end());
        if !dialogs::present(root, parent.as_ref()) {
            return None;
        }
        let asking = Asking(question.clone(), root);
        // This closes the dialog with its parent's window, and makes `quit()` wait for the answer.
        let _hold = Hold::new(instance, V::WIRING.name);
        let ends = |signal, must_close: bool| {
            let (question, dialog) = (question.clone(), root.downgrade());
            Connection::to(root, signal, move |_| {
                if question.end() && must_close {
                    let dialog = dialog.clone();
                    glib::idle_add_local_once(move || _ = dialog.upgrade().inspect(dialogs::close));
                }
            })
        };
        // A dialog inside a window that is hidden is unmapped, though it has not closed.
        let is_window = root.is::<gtk::Window>();
        let _endings = (
            ends("unmap", !is_window),
            (!is_window).then(|| ends("closed", false)),
        );
        poll_fn(|context| {
            asking.0.waker.set(Some(context.waker().clone()));
            match asking.0.has_ended.get() {
                true => Poll::Ready(asking.0.value.take()),
                false => Poll::Pending,
            }
        })
        .await
    }
}

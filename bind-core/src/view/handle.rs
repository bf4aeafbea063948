//! What a `View` is underneath, without its type.

use std::rc::Rc;

use gtk::prelude::*;

use super::{State, window};

/// A view's state, with the reference to its root that keeps it alive.
pub(crate) struct Handle {
    state: Rc<State>,
    root: Option<gtk::Widget>,
}

impl Handle {
    pub(crate) fn new(state: Rc<State>) -> Self {
        state.handles.set(state.handles.get() + 1);
        Self {
            root: Some(state.root().clone()),
            state,
        }
    }

    /// A handle to lend to a handler. It leaves the root to others, so that a task which is to be
    /// cancelled when the view goes does not stop it from going. Its clones are full handles.
    pub(crate) fn lent(state: Rc<State>) -> Self {
        Self { state, root: None }
    }

    pub(crate) fn state(&self) -> &Rc<State> {
        &self.state
    }
}

impl Clone for Handle {
    fn clone(&self) -> Self {
        Self::new(self.state.clone())
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        let Some(root) = self.root.take() else { return };
        self.state.handles.set(self.state.handles.get() - 1);
        if self.state.handles.get() > 0 {
            return;
        }
        if self.state.owns_window.get()
            && let Some(window) = root.downcast_ref()
        {
            window::destroy_if_abandoned(window, &self.state);
        }
        drop(root);
        if let Some(cycle) = self.state.cycle.get() {
            cycle.end_when_unreachable(&self.state);
        }
    }
}

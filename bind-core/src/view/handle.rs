//! What a `View` is underneath, without its type.

use std::rc::Rc;

use gtk::prelude::*;

use super::{Instance, window};

/// A view's instance, with the reference to its root that keeps it alive.
pub(crate) struct Handle {
    instance: Rc<Instance>,
    root: Option<gtk::Widget>,
}

impl Handle {
    pub(crate) fn new(instance: Rc<Instance>) -> Self {
        instance.handles.set(instance.handles.get() + 1);
        Self {
            root: Some(instance.root().clone()),
            instance,
        }
    }

    /// A handle to lend to a handler. It leaves the root to others, so that a task which is to be
    /// cancelled when the view goes does not stop it from going. Its clones are full handles.
    pub(crate) fn lent(instance: Rc<Instance>) -> Self {
        Self {
            instance,
            root: None,
        }
    }

    pub(crate) fn instance(&self) -> &Rc<Instance> {
        &self.instance
    }
}

impl Clone for Handle {
    fn clone(&self) -> Self {
        Self::new(self.instance.clone())
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        let Some(root) = self.root.take() else { return };
        self.instance.handles.set(self.instance.handles.get() - 1);
        if self.instance.handles.get() > 0 {
            return;
        }
        if self.instance.owns_window.get()
            && let Some(window) = root.downcast_ref()
        {
            window::destroy_if_abandoned(window, &self.instance);
        }
        drop(root);
        if let Some(cycle) = self.instance.cycle.get() {
            cycle.end_when_unreachable(&self.instance);
        }
    }
}

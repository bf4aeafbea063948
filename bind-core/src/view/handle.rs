//! What a `View` is underneath, without its type.

use std::rc::{Rc, Weak};

use gtk::prelude::*;

use super::{instance::Instance, window};

/// A view's instance, with the reference to its root that keeps it alive.
///
/// The root goes after the instance. An instance that outlived the root's disposal would revive the
/// root, which would then be disposed twice. Not every widget of libadwaita can take that.
pub(crate) struct Handle {
    instance: Rc<Instance>,
    root: Option<gtk::Widget>,
    last_of: LastHandleOf,
}

/// Looks for a cycle once the root has been let go.
#[derive(Default)]
struct LastHandleOf(Weak<Instance>);

impl Drop for LastHandleOf {
    fn drop(&mut self) {
        if let Some(instance) = self.0.upgrade() {
            instance.end_if_unreachable();
        }
    }
}

impl Handle {
    pub(crate) fn new(instance: Rc<Instance>) -> Self {
        instance.handles.update(|count| count + 1);
        Self {
            root: Some(instance.root().clone()),
            instance,
            last_of: LastHandleOf::default(),
        }
    }

    /// A handle to lend to a handler. It leaves the root to others, so that a task which is to be
    /// cancelled when the view goes does not stop it from going. Its clones are full handles.
    pub(crate) fn lent(instance: Rc<Instance>) -> Self {
        Self {
            instance,
            last_of: LastHandleOf::default(),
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
        let Some(root) = &self.root else { return };
        self.instance.handles.update(|count| count - 1);
        if self.instance.handles.get() > 0 {
            return;
        }
        if self.instance.owns_window.get()
            && let Some(window) = root.downcast_ref()
        {
            window::release_if_unshown(window);
        }
        self.last_of.0 = Rc::downgrade(&self.instance);
    }
}

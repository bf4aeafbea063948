//! Handles to a bound view.

mod application;
mod cycle;
mod handle;
mod ownership;
mod polling;
mod state;
mod traits;
mod window;

use std::{fmt, marker::PhantomData, ops::Deref, rc::Weak};

use gtk::{glib, prelude::*};

pub(crate) use self::{
    application::join_application_when_shown,
    handle::Handle,
    state::{Part, Projection, State},
};
pub use traits::{Bind, BindView, Inflate};

/// A handle to a bound view: the struct, its objects and its handlers.
///
/// The view lives while anything holds its root: a handle, a parent widget, or GTK for a window
/// that was shown and not destroyed. Then the struct is dropped and its objects are finalised.
///
/// A view that stores a handle to itself or to an ancestor never goes. Store a [`WeakView`].
pub struct View<T: 'static> {
    handle: Handle,
    part: Part,
    fields: PhantomData<T>,
}

impl<T> View<T> {
    pub(crate) fn new(handle: Handle, part: Part) -> Self {
        Self {
            handle,
            part,
            fields: PhantomData,
        }
    }

    pub(crate) fn state(&self) -> &State {
        self.handle.state()
    }

    /// A handle that does not keep the view alive.
    pub fn downgrade(&self) -> WeakView<T> {
        WeakView {
            state: std::rc::Rc::downgrade(self.handle.state()),
            part: self.part,
            fields: PhantomData,
        }
    }

    /// Disconnects every handler, action and setting, and cancels debounced calls, `restart` calls
    /// and [`on_bind`](crate::on_bind). The widgets stay where they are, and the struct goes with
    /// its last handle.
    pub fn unbind(self) {
        self.handle.state().unbind();
    }

    /// Runs `change` with this view's handlers blocked, to show a value without reacting to it.
    pub fn quietly<R>(&self, change: impl FnOnce() -> R) -> R {
        self.state().quietly(change)
    }
}

impl<T: BindView> View<T> {
    /// The layout's top widget, as the class that the layout gives it.
    pub fn root(&self) -> &T::Root {
        let root = self.state().root().dynamic_cast_ref();
        root.expect("binding checks the class of the root")
    }
}

impl<T> Deref for View<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.state().fields(self.part)
    }
}

impl<T> Clone for View<T> {
    fn clone(&self) -> Self {
        Self::new(self.handle.clone(), self.part)
    }
}

/// Handles are equal when they lead to the same view.
impl<T> PartialEq for View<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.state(), other.state()) && self.part == other.part
    }
}

impl<T> Eq for View<T> {}

impl<T> fmt::Debug for View<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "View<{}>({})",
            std::any::type_name::<T>(),
            self.state().root().type_()
        )
    }
}

/// A handle that does not keep its view alive. The default one leads to no view.
pub struct WeakView<T> {
    state: Weak<State>,
    part: Part,
    fields: PhantomData<T>,
}

impl<T: 'static> WeakView<T> {
    /// A full handle, unless the view has gone.
    pub fn upgrade(&self) -> Option<View<T>> {
        let state = self.state.upgrade().filter(|state| !state.gone.get())?;
        Some(View::new(Handle::new(state), self.part))
    }
}

impl<T> Default for WeakView<T> {
    fn default() -> Self {
        Self {
            state: Weak::new(),
            part: Part::WHOLE,
            fields: PhantomData,
        }
    }
}

impl<T> Clone for WeakView<T> {
    fn clone(&self) -> Self {
        Self {
            state: self.state.clone(),
            ..*self
        }
    }
}

impl<T> fmt::Debug for WeakView<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WeakView<{}>", std::any::type_name::<T>())
    }
}

// These two let `clone!(#[weak] view, …)` work in code that still uses it.
impl<T> glib::clone::Downgrade for View<T> {
    type Weak = WeakView<T>;

    fn downgrade(&self) -> WeakView<T> {
        View::downgrade(self)
    }
}

impl<T: 'static> glib::clone::Upgrade for WeakView<T> {
    type Strong = View<T>;

    fn upgrade(&self) -> Option<View<T>> {
        WeakView::upgrade(self)
    }
}

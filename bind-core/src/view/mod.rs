//! Handles to a bound view.

mod cycle;
pub(crate) mod dialogs;
mod handle;
mod instance;
mod ownership;
mod shown;
mod window;

use std::{fmt, marker::PhantomData, ops::Deref, rc::Weak};

use gtk::{glib, prelude::*};

pub(crate) use self::{
    handle::Handle,
    instance::{Instance, Projection, StructIndex},
    shown::{Shown, for_a_list},
};
pub use shown::ItemFromObject;

/// A struct whose fields and methods are bound to widgets.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a view",
    note = "add `#[derive(BindView)]` to `{Self}`"
)]
pub trait BindView: Sized + 'static {
    /// The class of the layout's top widget; [`gtk::Widget`] for a struct without a layout.
    type Root: IsA<gtk::Widget>;

    #[doc(hidden)]
    const ITEM_FROM_OBJECT: ItemFromObject;
}

/// A handle to a bound view: the struct, its objects and its handlers.
///
/// The view lives while anything holds its root: a handle, a parent widget, or GTK for a window
/// that was shown and not destroyed. Then the struct is dropped and its objects are finalised.
///
/// A view that stores a handle to itself or to an ancestor never goes. Store a [`WeakView`].
pub struct View<T: 'static> {
    handle: Handle,
    owner: StructIndex,
    fields: PhantomData<T>,
}

impl<T> View<T> {
    pub(crate) fn new(handle: Handle, owner: StructIndex) -> Self {
        Self {
            handle,
            owner,
            fields: PhantomData,
        }
    }

    pub(crate) fn instance(&self) -> &Instance {
        self.handle.instance()
    }

    pub(crate) fn parts(&self) -> (&std::rc::Rc<Instance>, StructIndex) {
        (self.handle.instance(), self.owner)
    }

    /// A handle that does not keep the view alive.
    pub fn downgrade(&self) -> WeakView<T> {
        WeakView {
            instance: std::rc::Rc::downgrade(self.handle.instance()),
            owner: self.owner,
            fields: PhantomData,
        }
    }

    /// Disconnects every handler, action and setting, and cancels debounced calls, `restart` calls
    /// and [`on_bind`](crate::on_bind). The widgets stay where they are, and the struct goes with
    /// its last handle.
    pub fn unbind(self) {
        self.handle.instance().unbind();
    }

    /// Runs `change` with this view's handlers blocked, to show a value without reacting to it.
    pub fn quietly<R>(&self, change: impl FnOnce() -> R) -> R {
        self.instance().quietly(change)
    }
}

impl<T: BindView> View<T> {
    /// The layout's top widget, as the class that the layout gives it.
    pub fn root(&self) -> &T::Root {
        let root = self.instance().root().dynamic_cast_ref();
        root.expect("binding checks the class of the root")
    }
}

impl<T> Deref for View<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.instance().fields(self.owner)
    }
}

impl<T> Clone for View<T> {
    fn clone(&self) -> Self {
        Self::new(self.handle.clone(), self.owner)
    }
}

/// Handles are equal when they lead to the same view.
impl<T> PartialEq for View<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.instance(), other.instance()) && self.owner == other.owner
    }
}

impl<T> Eq for View<T> {}

impl<T> fmt::Debug for View<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "View<{}>({})",
            std::any::type_name::<T>(),
            self.instance().root().type_()
        )
    }
}

/// A handle that does not keep its view alive. The default one leads to no view.
pub struct WeakView<T> {
    instance: Weak<Instance>,
    owner: StructIndex,
    fields: PhantomData<T>,
}

impl<T: 'static> WeakView<T> {
    /// A full handle, unless the view has gone.
    pub fn upgrade(&self) -> Option<View<T>> {
        let instance = self
            .instance
            .upgrade()
            .filter(|instance| !instance.gone.get())?;
        Some(View::new(Handle::new(instance), self.owner))
    }
}

impl<T> Default for WeakView<T> {
    fn default() -> Self {
        Self {
            instance: Weak::new(),
            owner: StructIndex::WHOLE,
            fields: PhantomData,
        }
    }
}

impl<T> Clone for WeakView<T> {
    fn clone(&self) -> Self {
        Self {
            instance: self.instance.clone(),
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

//! The traits that `#[derive(BindView)]` implements, for code that is generic over views.

use super::{BindError, Binder, Wiring};
use crate::{
    inflate::Layout,
    view::{BindView, View},
};

/// What the derive says of a view's fields and handlers.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a view",
    note = "add `#[derive(BindView)]` to `{Self}`"
)]
pub trait Wired: BindView {
    const ROOT_ID: Option<&'static str> = None;
    /// The root's class, ancestors and interfaces. Empty where the build cannot list them all.
    const ROOT_CLASSES: &'static [&'static str];
    const WIRING: &'static Wiring;
}

/// A view that can be bound to the objects of a [`gtk::Builder`].
///
/// `Injected` is the tuple of its `#[inject]` fields.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a view whose `#[inject]` fields are `{Injected}`",
    note = "a view derives `BindView`; `#[flatten(inject(A, B))]` passes values on to it"
)]
pub trait Bind<Injected = ()>: Wired {
    /// The view's own `bind`, with the injected values as a tuple.
    ///
    /// # Errors
    /// Lists every id that the builder lacks, or has with another class.
    fn bind_with(builder: &gtk::Builder, injected: Injected) -> Result<View<Self>, BindError> {
        super::to_builder(builder, injected)
    }

    #[doc(hidden)]
    fn construct(binder: &mut Binder<'_>, injected: Injected) -> Option<Self>;
}

/// A view that has a layout.
///
/// `Injected` is the tuple of its `#[inject]` fields.
///
/// ```
/// use bind_core::{Inflate, prelude::*};
/// use gtk::prelude::*;
///
/// fn add_page<Page: Inflate>(stack: &gtk::Stack) -> View<Page> {
///     let page = Page::inflate_with(());
///     stack.add_child(page.root());
///     page
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be inflated from `{Injected}`",
    note = "it needs `#[layout(…)]`; if it has `#[inject]` fields, inflate it and inject the view"
)]
pub trait Inflate<Injected = ()>: Bind<Injected> {
    /// The view's own `inflate`, with the injected values as a tuple.
    fn inflate_with(injected: Injected) -> View<Self> {
        super::to_layout(injected)
    }

    /// Registers the classes that the layout takes from the application, and gives the layout.
    #[doc(hidden)]
    fn layout() -> &'static Layout;
}

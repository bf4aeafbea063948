//! The traits that `#[derive(BindView)]` implements, for code that is generic over views.

use gtk::prelude::*;

use crate::{
    BindError, View,
    bind::{self, Binder, Wiring},
    inflate::Layout,
    row::ItemFromObject,
};

/// A struct whose fields and methods are bound to widgets.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a view",
    note = "add `#[derive(BindView)]` to `{Self}`"
)]
pub trait BindView: Sized + 'static {
    /// The class of the layout's top widget; [`gtk::Widget`] for a struct without a layout.
    type Root: IsA<gtk::Widget>;

    #[doc(hidden)]
    const ROOT_ID: Option<&'static str> = None;
    #[doc(hidden)]
    const WIRING: &'static Wiring;
    #[doc(hidden)]
    const ITEM_FROM_OBJECT: ItemFromObject;
}

/// A view that can be bound to the objects of a [`gtk::Builder`].
///
/// `Injected` is the tuple of its `#[inject]` fields.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a view whose `#[inject]` fields are `{Injected}`",
    note = "a view derives `BindView`; `#[flatten(inject(A, B))]` passes values on to it"
)]
pub trait Bind<Injected = ()>: BindView {
    /// The view's own `bind`, with the injected values as a tuple.
    ///
    /// # Errors
    /// Lists every id that the builder lacks, or has with another class.
    fn bind_with(builder: &gtk::Builder, injected: Injected) -> Result<View<Self>, BindError> {
        bind::to_builder(builder, injected)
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
        bind::to_layout(injected)
    }

    /// Registers the classes that the layout takes from the application, and gives the layout.
    #[doc(hidden)]
    fn layout() -> &'static Layout;
}

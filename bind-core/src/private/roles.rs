//! A trait for each role that a user's type can play, so that rustc says which one it fails in.

use std::borrow::Cow;

use gtk::{glib, prelude::*};

use super::{Binder, Call};
use crate::{
    base::LOG_DOMAIN,
    view::{BindView, View},
};

#[diagnostic::on_unimplemented(
    message = "a field that is neither bound nor injected starts as its default, but `{Self}` does not implement `Default`",
    label = "not `Default`",
    note = "add `#[bind_view]` to find it in the layout, or `#[inject]` to pass it to `inflate`. An `Answer` needs `#[answer]`"
)]
pub trait PlainField {
    fn default_value() -> Self;
}

#[diagnostic::do_not_recommend]
impl<T: Default> PlainField for T {
    fn default_value() -> Self {
        T::default()
    }
}

#[diagnostic::on_unimplemented(
    message = "an action's parameter has to implement `FromVariant`, and `{Self}` does not",
    note = "derive `glib::Variant` for it"
)]
pub trait ActionParameter {
    fn variant_type() -> Cow<'static, glib::VariantTy>;
    fn of(call: &Call<'_>) -> Self;
}

#[diagnostic::do_not_recommend]
impl<T: FromVariant> ActionParameter for T {
    fn variant_type() -> Cow<'static, glib::VariantTy> {
        T::static_variant_type()
    }

    fn of(call: &Call<'_>) -> Self {
        call.parameter()
    }
}

#[diagnostic::on_unimplemented(
    message = "a handler needs a GObject to listen to, but this field is a `{Self}`"
)]
pub trait Emits {
    fn object(&self) -> glib::Object;
}

#[diagnostic::do_not_recommend]
impl<T: IsA<glib::Object>> Emits for T {
    fn object(&self) -> glib::Object {
        self.clone().upcast()
    }
}

#[diagnostic::do_not_recommend]
impl<T: BindView> Emits for View<T> {
    fn object(&self) -> glib::Object {
        self.instance().root().clone().upcast()
    }
}

/// The object in a subclass's `OnceCell`, which its `constructed` is to have filled.
pub fn in_cell(object: Option<&impl Emits>, field: &str, call: &Call<'_>) -> Option<glib::Object> {
    if object.is_none() {
        let handler = call.name();
        glib::g_critical!(
            LOG_DOMAIN,
            "{handler} is not connected: `{field}` is empty after `constructed`"
        );
    }
    object.map(Emits::object)
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a GObject, so it cannot be an object of a layout",
    label = "not a GObject",
    note = "if `{Self}` is a view, add `class` after the name of its layout, and bind it as `View<{Self}>`"
)]
pub trait LayoutObject: Sized {
    fn register();
    fn object(binder: &mut Binder<'_>, id: &str) -> Option<Self>;
    fn optional(binder: &mut Binder<'_>, id: &str) -> Option<Option<Self>>;
}

#[diagnostic::do_not_recommend]
impl<T: IsA<T> + IsA<glib::Object>> LayoutObject for T {
    fn register() {
        T::static_type();
    }

    fn object(binder: &mut Binder<'_>, id: &str) -> Option<T> {
        binder.object::<T, T>(id)
    }

    fn optional(binder: &mut Binder<'_>, id: &str) -> Option<Option<T>> {
        binder.optional::<T, T>(id)
    }
}

/// A class, an enumeration or a boxed type in `types(…)`.
#[diagnostic::on_unimplemented(
    message = "GLib does not know the type `{Self}`, so a layout cannot name it",
    label = "not a GObject, `glib::Enum` or `glib::Boxed` type",
    note = "if `{Self}` is a view, add `class` after the name of its layout"
)]
pub trait LayoutType {
    fn register();
}

#[diagnostic::do_not_recommend]
impl<T: StaticType> LayoutType for T {
    fn register() {
        T::static_type();
    }
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a GObject, so a `<closure>` cannot pass it",
    label = "not a GObject",
    note = "to show the Rust values of a `List`, use a `Row`"
)]
pub trait ClosureObject: Sized {
    fn of(call: &Call<'_>, index: usize) -> Option<Self>;
}

#[diagnostic::do_not_recommend]
impl<T: IsA<T> + IsA<glib::Object>> ClosureObject for T {
    fn of(call: &Call<'_>, index: usize) -> Option<T> {
        call.object::<T, T>(index)
    }
}

#[diagnostic::on_unimplemented(
    message = "GLib does not know the type `{Self}`, so a `<closure>` cannot pass it",
    label = "not a value of GLib's",
    note = "take a number, a text or a GObject, or derive `glib::Enum` or `glib::Boxed` for `{Self}`"
)]
pub trait ClosureValue<'a>: Sized {
    /// A value of the closure, unless it is a null object.
    fn unless_null(call: &Call<'a>, index: usize) -> Option<Self>;
}

#[diagnostic::do_not_recommend]
impl<'a, T: glib::value::FromValue<'a>> ClosureValue<'a> for T {
    fn unless_null(call: &Call<'a>, index: usize) -> Option<T> {
        let value: &glib::Value = call.value(index);
        (value.get::<Option<glib::Object>>() != Ok(None)).then(|| call.value(index))
    }
}

pub fn state<T: ToVariant>(initial: T) -> glib::Variant {
    initial.to_variant()
}

#[diagnostic::on_unimplemented(
    message = "this handler returns `{Self}`, but its event takes no answer",
    label = "expected `()` or `Result<(), _>`"
)]
pub trait Fallible<T, E> {
    fn into_result(self) -> Result<T, E>;
}

#[diagnostic::do_not_recommend]
impl<T, E> Fallible<T, E> for Result<T, E> {
    fn into_result(self) -> Self {
        self
    }
}

pub fn into_result<T, E>(returned: impl Fallible<T, E>) -> Result<T, E> {
    returned.into_result()
}

#[diagnostic::on_unimplemented(
    message = "this handler fails with `{Self}`, which the `#[on_error]` method cannot take as `{T}`",
    note = "let it take `&dyn std::error::Error` or `&str`, or implement `From<{Self}>` for `{T}`"
)]
pub trait ErrorFor<T> {
    fn convert(self) -> T;
}

#[diagnostic::do_not_recommend]
impl<T, E: Into<T>> ErrorFor<T> for E {
    fn convert(self) -> T {
        self.into()
    }
}

/// What a method that the derive calls for `#[on_click]` on the struct may return.
#[diagnostic::on_unimplemented(
    message = "this method returns `{Self}`, but a click wants `()` or `Result<(), _>`",
    note = "an async method, or one with parameters, goes in a `#[handlers]` block"
)]
pub trait ClickOutcome {
    fn settle(self, call: &Call<'_>);
}

impl ClickOutcome for () {
    fn settle(self, _: &Call<'_>) {}
}

#[diagnostic::do_not_recommend]
impl<E: std::fmt::Display> ClickOutcome for Result<(), E> {
    fn settle(self, call: &Call<'_>) {
        if let Err(error) = self {
            call.log(&error);
        }
    }
}

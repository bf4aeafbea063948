//! How generated code converts a type that its macro knows only by name.
//!
//! rustc prefers an inherent item, where its bound holds, to a trait's item of the same name.

use std::{fmt, marker::PhantomData};

use gtk::{
    glib::{self, value::FromValue},
    prelude::*,
};

use super::{
    Codec, Datum, Kind,
    datum::{Plain, PlainBothWays},
};
use crate::state::{Markup, State};

pub struct KindProbe<T: ?Sized>(PhantomData<T>);

impl<T: Plain> KindProbe<T> {
    pub const KIND: Kind = T::KIND;
}

impl<T: PlainBothWays + Clone> KindProbe<T> {
    pub fn codec() -> Codec<T> {
        Codec {
            to_datum: |value| value.clone().into_datum(),
            from_datum: T::from_datum,
        }
    }
}

impl<T: Default> KindProbe<T> {
    pub const HAS_DEFAULT: bool = true;

    pub fn default_value() -> Option<T> {
        Some(T::default())
    }
}

impl<T: fmt::Display> KindProbe<T> {
    pub const HAS_LABELS: bool = true;

    pub fn label(value: &T) -> Option<String> {
        Some(value.to_string())
    }
}

pub trait OtherKind<T> {
    const KIND: Kind = Kind::VALUE;
    const HAS_DEFAULT: bool = false;
    const HAS_LABELS: bool = false;

    fn codec() -> Codec<T>
    where
        T: PropertyState,
    {
        T::codec()
    }

    fn default_value() -> Option<T> {
        None
    }

    fn label(_: &T) -> Option<String> {
        None
    }
}

impl<T> OtherKind<T> for KindProbe<T> {}

#[diagnostic::on_unimplemented(
    message = "a property cannot give its value to a state of `{Self}`",
    note = "use a `bool`, a number, a `String`, a type of GTK's, or an enum with `#[derive(Choice, Clone, PartialEq)]`"
)]
pub trait PropertyState: Sized {
    fn codec() -> Codec<Self>;
}

#[diagnostic::do_not_recommend]
impl<T: ToValue + for<'a> FromValue<'a>> PropertyState for T {
    fn codec() -> Codec<T> {
        Codec {
            to_datum: |value| Datum::Other(value.to_value()),
            from_datum: |datum| match datum {
                Datum::Other(value) => value.get().ok(),
                _ => None,
            },
        }
    }
}

#[diagnostic::on_unimplemented(
    message = "a state of `{Self}` cannot be kept in a `GVariant`",
    note = "derive `Choice` or `glib::Variant` for it"
)]
pub trait VariantState: Sized {
    fn codec() -> Codec<Self>;

    /// Any value of this type.
    fn example() -> glib::Variant;
}

#[diagnostic::do_not_recommend]
impl<T: ToVariant + FromVariant> VariantState for T {
    fn codec() -> Codec<T> {
        Codec {
            to_datum: |value| Datum::Other(value.to_variant().to_value()),
            from_datum: |datum| match datum {
                Datum::Other(value) => value.get::<glib::Variant>().ok()?.get(),
                _ => None,
            },
        }
    }

    fn example() -> glib::Variant {
        // GLib reads data that is too short as the zero of its type.
        glib::Variant::from_data::<T, _>([]).normal_form()
    }
}

/// The same for a value, whose type may have no name.
pub struct Returned<T>(pub T);

impl<T: Plain> Returned<T> {
    #[inline]
    pub fn into_datum(self) -> Datum {
        self.0.into_datum()
    }
}

pub trait OtherReturned<T> {
    fn into_datum(self) -> Datum
    where
        T: PropertyValue;
}

impl<T> OtherReturned<T> for Returned<T> {
    fn into_datum(self) -> Datum
    where
        T: PropertyValue,
    {
        Datum::Other(self.0.value())
    }
}

#[diagnostic::on_unimplemented(
    message = "a binding cannot give `{Self}` to a widget",
    note = "return a `bool`, a number, a `String`, a `Markup`, a type of GTK's, or an enum with `#[derive(Choice)]`"
)]
pub trait PropertyValue {
    fn value(self) -> glib::Value;
}

#[diagnostic::do_not_recommend]
impl<T: ToValue> PropertyValue for T {
    fn value(self) -> glib::Value {
        self.to_value()
    }
}

/// An argument of `markup!`, which is escaped unless it is markup itself.
pub struct Argument<'a, T: ?Sized>(pub &'a T);

impl Argument<'_, Markup> {
    pub fn piece(&self, formatted: String) -> Markup {
        Markup::trusted(formatted)
    }
}

impl Argument<'_, &Markup> {
    pub fn piece(&self, formatted: String) -> Markup {
        Markup::trusted(formatted)
    }
}

pub trait TextArgument {
    fn piece(&self, formatted: String) -> Markup {
        Markup::escape(&formatted)
    }
}

impl<T: ?Sized> TextArgument for Argument<'_, T> {}

/// A field, for an `#[init]` that names it: as a clone, or failing that as a reference.
pub struct Lent<'a, T>(pub &'a T);

impl<T: Clone> Lent<'_, T> {
    pub fn lend(self) -> T {
        self.0.clone()
    }
}

pub trait LentByReference<'a, T> {
    fn lend(self) -> &'a T;
}

impl<'a, T> LentByReference<'a, T> for Lent<'a, T> {
    fn lend(self) -> &'a T {
        self.0
    }
}

#[diagnostic::on_unimplemented(
    message = "`busy` needs a `State<bool>`, and this field is a `{Self}`"
)]
pub trait BusyFlag {
    fn state(&self) -> State<bool>;
}

#[diagnostic::do_not_recommend]
impl BusyFlag for State<bool> {
    fn state(&self) -> State<bool> {
        self.clone()
    }
}

#[diagnostic::on_unimplemented(
    message = "this property takes a `{Class}`, and `{Self}` is none",
    label = "expected `{Class}` or a class that derives from it"
)]
pub trait ObjectFor<Class> {}

#[diagnostic::do_not_recommend]
impl<Class: ObjectType, T: IsA<Class>> ObjectFor<Class> for T {}

pub const fn expect_object<T: ObjectFor<Class> + ?Sized, Class>() {}

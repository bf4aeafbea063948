//! The `#[property]` and `#[signal]` fields of a `class` view, as GObject sees them.

use std::{any::Any, marker::PhantomData, rc::Rc};

use gtk::{
    glib::{self, value::FromValue},
    prelude::*,
};

use super::signal::{Receivers, Signal};
use crate::{handler::Call, state::State};

#[diagnostic::on_unimplemented(
    message = "a `#[property]` cannot hold a `{Self}`",
    label = "not a value of GLib's",
    note = "use a number, `bool`, `String`, an `Option` of a GObject, or a type that derives `glib::Enum` or `glib::Boxed`, and `PartialEq`"
)]
pub trait PropertyValue: 'static {
    fn value_type() -> glib::Type;
    fn erase(state: &State<Self>) -> &dyn AnyState
    where
        Self: Sized;
}

#[diagnostic::do_not_recommend]
impl<T> PropertyValue for T
where
    T: ToValue + StaticType + for<'a> FromValue<'a> + PartialEq + Default + 'static,
{
    fn value_type() -> glib::Type {
        T::static_type()
    }

    fn erase(state: &State<T>) -> &dyn AnyState {
        state
    }
}

pub trait AnyState {
    /// The caller follows the state.
    fn read(&self) -> glib::Value;
    fn write(&self, value: &glib::Value);
}

impl<T: ToValue + for<'a> FromValue<'a> + PartialEq + Default> AnyState for State<T> {
    fn read(&self) -> glib::Value {
        self.with(ToValue::to_value)
    }

    fn write(&self, value: &glib::Value) {
        // GObject has checked the type, but a text may be null.
        self.set(value.get().unwrap_or_default());
    }
}

pub struct ClassProperty {
    pub name: &'static str,
    pub value_type: fn() -> glib::Type,
    pub state: for<'a> fn(&Call<'a>) -> &'a dyn AnyState,
}

/// How a signal's value is passed to GObject's handlers. `()` is not passed.
#[derive(Clone, Copy)]
pub struct Passing {
    pub(super) value_type: fn() -> Option<glib::Type>,
    pub(super) to_value: fn(&Rc<dyn Any>) -> Option<glib::Value>,
}

pub struct ClassSignal {
    pub name: &'static str,
    pub passing: Passing,
    pub receivers: for<'a> fn(&Call<'a>) -> &'a Receivers,
}

/// The inherent constant, where its bound holds, comes before that of [`NoGlibValue`].
pub struct SignalProbe<T>(PhantomData<T>);

impl<T> SignalProbe<T> {
    pub fn receivers(signal: &Signal<T>) -> &Receivers {
        &signal.receivers
    }
}

impl<T: ToValue + StaticType + 'static> SignalProbe<T> {
    pub const PASSING: Passing = Passing {
        value_type: || Some(T::static_type()),
        to_value: |value| value.downcast_ref().map(T::to_value),
    };
}

pub trait NoGlibValue {
    const PASSING: Passing;
}

impl<T: 'static> NoGlibValue for SignalProbe<T> {
    const PASSING: Passing = Passing {
        value_type: || (size_of::<T>() > 0).then(glib::BoxedAnyObject::static_type),
        to_value: |value| {
            let value = value
                .clone()
                .downcast::<T>()
                .ok()
                .filter(|_| size_of::<T>() > 0)?;
            Some(glib::BoxedAnyObject::new(value).to_value())
        },
    };
}

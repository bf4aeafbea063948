//! Asks, at compile time, what the macros have said about a type, if anything.

use std::marker::PhantomData;

use gtk::{
    glib::{object::ObjectSubclassIs, subclass::types::FromObject},
    subclass::{prelude::*, widget::TemplateCallback},
};

use super::{contract::Contract, signature::Signature};

/// What the derive says about an `imp` struct.
pub trait HasContract {
    const CONTRACT: Contract;
}

/// What `#[template_callbacks]` says about its type.
pub trait HasSignatures {
    const SIGNATURES: &'static [Signature];
}

/// An inherent constant, where its bound holds, comes before that of [`Unprobed`].
pub struct Probe<T: ?Sized>(PhantomData<T>);

pub trait Unprobed {
    const FUNCTIONS: Option<&'static [TemplateCallback]> = None;
    const SIGNATURES: &'static [Signature] = &[];
    const CONTRACT: Contract = Contract::NONE;
    const CLASS: Option<&'static str> = None;
    const REGISTER: fn() = || ();
}

impl<T: ?Sized> Unprobed for Probe<T> {}

impl<T: CompositeTemplateCallbacks> Probe<T> {
    pub const FUNCTIONS: Option<&'static [TemplateCallback]> = Some(T::CALLBACKS);
}

impl<T: gtk::prelude::StaticType> Probe<T> {
    pub const REGISTER: fn() = || _ = T::static_type();
}

impl<T: HasSignatures> Probe<T> {
    pub const SIGNATURES: &'static [Signature] = T::SIGNATURES;
}

/// The `imp` struct of a subclass, given that struct or its wrapper.
type Imp<T> = <<T as FromObject>::FromObjectType as ObjectSubclassIs>::Subclass;

impl<T: FromObject<FromObjectType: ObjectSubclassIs>> Probe<T> {
    pub const CLASS: Option<&'static str> = Some(Imp::<T>::NAME);
}

impl<T: FromObject<FromObjectType: ObjectSubclassIs<Subclass: HasContract>>> Probe<T> {
    pub const CONTRACT: Contract = Imp::<T>::CONTRACT;
}

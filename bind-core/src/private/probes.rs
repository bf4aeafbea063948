//! Questions about a type that a macro cannot answer from its spelling.
//!
//! Each probe has an inherent item for the types that meet a bound. rustc prefers that to the item
//! of the same name in a trait, which serves all other types.

use std::{error::Error, marker::PhantomData};

use gtk::{
    glib::{self, object::ObjectSubclassIs, subclass::types::ObjectSubclass, value::FromValue},
    prelude::*,
};

use super::{Block, Call};
use crate::{
    bind::{SpawnOutcome, message::each},
    row::Row,
};

/// Gives the class name of a type that is defined in Rust.
pub struct NameProbe<T>(PhantomData<T>);

impl<T: ObjectSubclassIs> NameProbe<T> {
    pub const NAME: Option<&'static str> = Some(T::Subclass::NAME);
}

pub trait NotDefinedInRust {
    const NAME: Option<&'static str> = None;
}

impl<T> NotDefinedInRust for NameProbe<T> {}

pub const fn may_be_named(name: Option<&str>, class: &str) -> bool {
    match name {
        Some(name) => crate::bind::flatten::same(name, class),
        None => true,
    }
}

/// Whether an object that is all of `classes` is one of `wanted`. An unknown class lists none.
pub const fn may_be_one_of(classes: &[&str], wanted: &[&str]) -> bool {
    each!(class in classes => {
        each!(wanted in wanted => { if may_be_named(Some(class), wanted) { return true; } });
    });
    classes.is_empty()
}

/// A view has this if its child views have it. Its name is what rustc shows for a circle of views.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a view",
    note = "add `#[derive(BindView)]` to `{Self}`"
)]
pub trait DoesNotContainItself {}

/// Tells whether two types are one.
pub struct SameProbe<T, U>(PhantomData<(T, U)>);

impl<T> SameProbe<T, T> {
    pub const IS_SAME: bool = true;
}

pub trait AnotherType {
    const IS_SAME: bool = false;
}

impl<T, U> AnotherType for SameProbe<T, U> {}

/// `#[handlers]` implements this. Its name is what rustc shows to someone who writes two blocks.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no `#[handlers]` block, which the error of a spawned call needs"
)]
pub trait OneHandlersBlockPerView {
    const BLOCK: Block;
    /// Differs between two blocks, so that no other impl of theirs conflicts.
    type Mark;
}

pub struct Mark<const KEY: u64>;

/// `#[handlers]` implements this for each error that the view's `#[on_error]`, or the log, can take.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot take the error `{E}` of a spawned call",
    note = "the error goes to the view's `#[on_error]` method, or else to the log, which needs `Display`"
)]
pub trait TakesError<E, Mark> {
    fn take_error(call: &Call<'_>, error: E);
}

/// The mark of a block without `#[on_error]`, which so needs no impl of its own.
pub struct Logs;

#[diagnostic::do_not_recommend]
impl<V, E: std::fmt::Display> TakesError<E, Logs> for V {
    fn take_error(call: &Call<'_>, error: E) {
        call.log(&error);
    }
}

impl<V: OneHandlersBlockPerView + TakesError<E, V::Mark>, E> SpawnOutcome<V> for Result<(), E> {
    fn report(self, call: &Call<'_>) {
        if let Err(error) = self {
            V::take_error(call, error);
        }
    }
}

/// Gives the `#[handlers]` block of a view.
pub struct BlockProbe<T>(PhantomData<T>);

impl<T: OneHandlersBlockPerView> BlockProbe<T> {
    pub const BLOCK: Block = T::BLOCK;
}

pub trait NoHandlersBlock {
    const BLOCK: Block = Block {
        exists: false,
        broken: false,
        handlers: &[],
        bindings: &[],
    };
}

impl<T> NoHandlersBlock for BlockProbe<T> {}

/// Gives a `&T` its row's item, or else a value of the event.
pub struct ValueProbe<R, T>(PhantomData<(R, T)>);

impl<R: Row<Item = T>, T: 'static> ValueProbe<R, T> {
    pub fn take<'c>(call: &'c Call<'_>, _index: usize) -> Option<&'c T> {
        call.item::<R, T>()
    }

    /// The item takes none of a signal's values.
    pub fn gtype() -> glib::Type {
        glib::Type::UNIT
    }
}

pub trait TheValue<T> {
    fn take<'a>(call: &Call<'a>, index: usize) -> Option<T>
    where
        T: FromValue<'a>,
    {
        Some(call.value(index))
    }

    fn gtype() -> glib::Type
    where
        T: StaticType,
    {
        T::static_type()
    }
}

impl<R, T> TheValue<T> for ValueProbe<R, T> {}

/// Makes a `Box<dyn Error>` of one that is also `Send` and `Sync`, for which there is no `From`.
pub struct ErrorProbe<E>(pub E);

impl ErrorProbe<Box<dyn Error + Send + Sync>> {
    pub fn widened(self) -> Box<dyn Error> {
        self.0
    }
}

pub trait Unwidened<E> {
    fn widened(self) -> E;
}

impl<E> Unwidened<E> for ErrorProbe<E> {
    fn widened(self) -> E {
        self.0
    }
}

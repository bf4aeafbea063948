//! What generated code names. None of it is public API.

pub mod classes;
mod probes;
mod roles;
pub mod rows;

pub use crate::bind::data::audit::check_bindings;
pub use crate::inflate::present_dialog;
pub use bind_macros::wire;
pub use probes::*;
pub use roles::{
    ActionParameter, ClickOutcome, ClosureObject, ClosureValue, Emits, ErrorFor, LayoutObject,
    LayoutType, PlainField, in_cell, into_result, state,
};

#[cfg(all(feature = "live", debug_assertions))]
pub use crate::inflate::{Reached, Refusal};
pub use crate::{
    base::Fits,
    bind::{Binder, Block, HasAnswer, Need, Wired, Wiring, flatten::Offer, resource, settings},
    handler::{
        Action, Call, Handler, ItemProbe, NotTheItem, On, Overlap, Run, SignalSpec, Stage, Unseen,
    },
    inflate::{Inflation, Layout},
    row::{NoRowOfObjects, RowProbe},
    view::ItemFromObject,
};

pub mod template {
    pub use crate::template::*;
}

#[cfg(feature = "live")]
pub mod live {
    #[cfg(debug_assertions)]
    pub use crate::live::*;
    pub use crate::saves::{Outcome, on_save};
}

/// Keeps its statements if this crate has live reload. The user's crate may have another profile,
/// so a `#[cfg]` there could not tell.
#[cfg(all(feature = "live", debug_assertions))]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_live { ($($statements:tt)*) => { $($statements)* }; }
#[cfg(all(feature = "live", not(debug_assertions)))]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_live {
    ($($statements:tt)*) => {};
}

pub mod data {
    pub use crate::{bind::data::*, state::Variant};
}

pub mod component {
    pub use crate::component::*;
}

/// All that generated code needs in scope. One glob import costs rustc less than a dozen others,
/// and each token that a path saves is one less for the macros to write.
pub mod scope {
    pub use crate::__private as __bind;
    pub use core::option::Option as __Option;

    pub use super::{
        AnotherType as _, Handler as __Handler, NoHandlersBlock as _, NoRowOfObjects as _,
        NotDefinedInRust as _, NotTheItem as _,
        OneHandlersBlockPerView as __OneHandlersBlockPerView, TheValue as _, Unwidened as _,
        data::{
            self as __data, HoldsNoObject as _, HoldsObjects as _, OtherKind as _,
            OtherReturned as _,
        },
        rows::NotListed as _,
    };
}

pub mod listeners {
    pub use crate::listeners::*;
}

/// Stops the build, when it is called in a constant.
#[track_caller]
pub const fn require(holds: bool, message: &str) {
    assert!(holds, "{}", message);
}

/// The root of a view whose layout has an error. See `Report::error_as_type` in the macros.
pub trait AfterError {
    type Root;
}

impl<const N: usize> AfterError for [(); N] {
    type Root = gtk::Widget;
}

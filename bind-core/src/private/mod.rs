//! What generated code names. None of it is public API.

use std::marker::PhantomData;

use gtk::glib::{self, object::ObjectSubclassIs, subclass::types::ObjectSubclass};

pub mod classes;
mod roles;

pub use bind_macros::wire;
pub use roles::{ActionParameter, ClickOutcome, Emits, ErrorFor, PlainField, into_result, state};

pub use crate::{
    bind::{
        Binder, Block, Fits, Need, NoHandlersBlock, Wiring, flatten::Offer, resource, settings,
    },
    handler::{
        Action, Answer, Call, Handler, ItemProbe, NotTheItem, On, Overlap, Run, Signal, Unseen,
    },
    inflate::{Layout, table},
    row::{ItemFromObject, NoRowOfObjects, RowProbe},
};

pub mod template {
    pub use crate::template::*;
}

pub mod listeners {
    pub use crate::listeners::{
        on_checked_changed, on_click, on_editor_action, on_focus_change, on_item_click,
        on_item_long_click, on_item_selected, on_long_click, on_page_change, on_text_changed,
        on_touch,
    };
}

/// Gives the class name of a type that is defined in Rust: the inherent constant, where its bound
/// holds, comes before the trait's.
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

/// Registers a class that a layout takes from the application or another library.
pub fn register<T: glib::object::ObjectType>() {
    T::static_type();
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

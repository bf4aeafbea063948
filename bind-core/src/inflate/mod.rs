//! Builds the objects of a layout by taking the steps of its [`bind_table::Table`].

mod children;
mod editable_label;
mod expressions;
mod fallback;
mod inflation;
mod layout;
mod lazy;
mod marker;
mod menu;
mod mistake;
mod objects;
mod pages;
mod parts;
mod pass;
#[cfg(all(feature = "live", debug_assertions))]
mod patch;
mod program;
mod properties;
mod raw;
mod steps;
mod tags;
mod text_attributes;
#[cfg(all(feature = "live", debug_assertions))]
mod ties;
mod types;
mod values;
mod watch;

#[cfg(all(feature = "live", debug_assertions))]
pub(crate) use self::patch::Birth;
#[cfg(all(feature = "live", debug_assertions))]
pub use self::patch::{Reached, Refusal};
pub(crate) use self::{
    children::add_child,
    layout::init,
    objects::{Objects, Referrer},
    raw::{accessible, adwaita::force_close_dialog, before_dispose, create_closure},
    types::type_named,
};
pub use self::{inflation::Inflation, layout::Layout, lazy::Lazy, raw::adwaita::present_dialog};

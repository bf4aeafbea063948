//! The table of a layout: the steps that GtkBuilder would take to build it, in the same order.
//!
//! `bind-layout` writes a [`Table`] at build time, and `bind-core` takes its steps at run time. In
//! between it is one string, which is the cheapest constant for rustc.
#![forbid(unsafe_code)]

pub mod accessible;
#[macro_use]
mod encoding;
pub mod markup;
pub mod names;
mod steps;
mod tags;
mod values;
pub mod wanted;

pub use self::{
    encoding::{Malformed, Word},
    steps::*,
    tags::*,
    values::*,
};

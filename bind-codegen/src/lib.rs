//! The logic of `bind-core`'s macros, as an ordinary library. It needs no GTK.
//!
//! This crate serves `bind-macros` and `cargo-bind`, and its API may change in any release.
#![forbid(unsafe_code)]

extern crate proc_macro;

mod app_classes;
mod check;
mod compiler;
mod component;
mod expand;
pub mod front_ends;
mod listeners;
mod model;
mod parse;
mod report;
mod rows;
mod source;
pub mod state;
pub mod template;
pub mod test_attribute;

pub use self::{
    check::application::check_in_package,
    parse::is_identifier,
    source::{Package, rust_files, tokens},
};

//! The logic of `bind-core`'s macros, as an ordinary library. It needs no GTK.
//!
//! This crate serves `bind-macros` and `cargo-bind`, and its API may change in any release.
#![forbid(unsafe_code)]

// Only the compiler can say which file a token is in. Each use first asks whether it is there.
extern crate proc_macro;

mod app_classes;
mod check;
mod expand;
pub mod front_ends;
mod listeners;
mod model;
mod parse;
mod report;
pub mod template;
pub mod test_attribute;

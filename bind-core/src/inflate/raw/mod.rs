//! The calls into C that gtk4-rs has no safe form of, or only one that panics on a mistake in a
//! layout. Outside `patch`, all `unsafe` of inflation is here.

#![allow(unsafe_code)]

pub(crate) mod accessible;
pub(super) mod adwaita;
mod arguments;
mod buildable;
mod classes;
mod closures;
mod dispose;
pub(super) mod methods;
mod symbols;

pub(super) use self::{
    arguments::Arguments,
    buildable::Buildable,
    classes::{find_property, is_instantiable, register_plain_widget},
    closures::{closure_expression, try_expression},
};
pub(crate) use self::{closures::create_closure, dispose::before_dispose};

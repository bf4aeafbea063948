//! The calls into C that gtk4-rs has no safe form of, or only one that panics on a mistake or
//! copies its strings. All `unsafe` of inflation is here.

#![allow(unsafe_code)]

pub(super) mod accessible;
pub(super) mod adwaita;
mod arguments;
mod buildable;
mod closures;
mod dispose;
mod plain_widget;
mod properties;
mod setters;
mod symbols;
mod widgets;

pub(super) use arguments::Arguments;
pub(super) use buildable::{Buildable, inherits_from_gtk, set_id};
pub(crate) use closures::create_closure;
pub(super) use closures::{closure_expression, connect, try_expression};
pub(crate) use dispose::before_dispose;
pub(super) use plain_widget::register_plain_widget;
pub(super) use properties::{accepts, bind_property, find_property, is_instantiable, set_property};
pub(super) use setters::Setters;
pub(super) use widgets::{add_css_class, layout_child};

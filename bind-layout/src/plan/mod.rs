//! Lowers a checked layout to a table for direct inflation.
//!
//! A table lists the steps that GtkBuilder would take, in its order, as words that each end in a
//! NUL. Ids are resolved to positions, and values converted to their types. The module `inflate` of
//! `bind-core` reads it. One string is the cheapest constant for rustc.
//!
//! Where a tag can be read only by its own class, GtkBuilder makes the objects from XML in the
//! table. Bindings, signals and the other tags are steps even then, so that a view is bound before
//! its first callback on either path.

mod accessibility;
mod callbacks;
mod expressions;
mod fields;
mod grids;
mod literals;
mod lowering;
mod menus;
mod objects;
mod parts;
mod tags;
mod text_attributes;
mod words;
mod xml;

use crate::{Diagnostic, Fault, Layout, ObjectId, Place, Warning};
use lowering::Lowering;
pub use parts::Parts;

/// How a layout is used.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// The root of the view.
    pub root: Option<ObjectId>,
    /// The widgets whose children are built when first shown or used.
    pub lazy: Vec<ObjectId>,
    /// Whether the `<template>` extends an instance of its class. Otherwise it is built as an
    /// object of its parent class.
    pub drop_in: bool,
    /// Whether the view connects the `<signal>`s itself, so that they need no steps. Those of a list
    /// item factory still go through the scope.
    pub own_signals: bool,
    /// The folder of the layout's resource, in which relative paths of images are looked up.
    pub resource_prefix: Option<String>,
}

/// Why a layout needs GtkBuilder.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fallback {
    /// Such as ``only GtkDialog can read `<action-widgets>` ``.
    pub reason: String,
    /// The first thing that needs it.
    pub place: Place,
}

/// The table of a layout in which [`check`](crate::check()) found no error.
pub fn table(layout: &Layout, options: &Options) -> String {
    Lowering::of(layout, options).into_table()
}

/// Why the objects of a layout are made by GtkBuilder, or `None` if it takes the direct path.
pub fn fallback(layout: &Layout) -> Option<Fallback> {
    layout.objects().iter().find_map(|object| {
        let (location, reason) = tags::obstacle(object)?;
        let place = layout.place(location);
        Some(Fallback { reason, place })
    })
}

/// What is wrong with [`Options::lazy`].
pub fn check_lazy(layout: &Layout, options: &Options) -> Vec<Diagnostic> {
    if options.lazy.is_empty() {
        return Vec::new();
    }
    if let Some(Fallback { reason, place }) = fallback(layout) {
        let message = format!("`lazy` has no effect, since {reason}");
        let help = "move this object to a layout of its own";
        return vec![
            Fault::warning(Warning::Ignored, message)
                .help(help)
                .at(place),
        ];
    }
    let named = options.lazy.iter();
    let useless = named.filter_map(|&widget| parts::check_container(layout, &layout[widget]));
    useless
        .chain(Lowering::of(layout, options).early_uses)
        .collect()
}

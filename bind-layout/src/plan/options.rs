//! What the table is told of the program around a layout.

use crate::ObjectId;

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

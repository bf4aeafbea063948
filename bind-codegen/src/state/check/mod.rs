//! Holds the targets of bindings against the layout.

pub mod block;
pub mod fields;
mod properties;
pub mod targets;
mod widgets;

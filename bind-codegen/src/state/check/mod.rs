//! Holds the targets of bindings against the layout.

pub mod block;
pub mod fields;
pub mod takes;
pub mod targets;

//! Whether a method's parameters and return type fit what calls it.

pub mod answers;
pub mod arguments;
pub mod closures;
pub mod listener;
pub mod parameters;
pub mod values;

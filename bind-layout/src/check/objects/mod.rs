//! `<object>`: its class, its id and its signals.

mod classes;
mod ids;
mod misspelt_classes;
mod signals;

pub use misspelt_classes::{is_installed_class, is_misspelt_class};

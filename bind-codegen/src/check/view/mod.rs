//! Checks a view's struct: what each field is filled with.

pub mod all;
pub mod checked;
pub mod children;
pub mod context_menus;
pub mod elements;
pub mod fields;
pub mod resources;
pub mod settings;
mod switches;

//! Checks the model against the layout, and decides all that is to be generated.

pub mod application;
pub mod handlers;
pub mod layout;
pub mod signature;
pub mod view;

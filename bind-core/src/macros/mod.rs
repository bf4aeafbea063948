//! The macros, with their documentation.

mod handlers;
mod templates;
mod views;

pub use self::{handlers::*, templates::*, views::*};

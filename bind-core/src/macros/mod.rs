//! The macros, with their documentation.

mod handlers;
mod states;
mod templates;
mod views;

pub use self::{handlers::*, states::*, templates::*, views::*};

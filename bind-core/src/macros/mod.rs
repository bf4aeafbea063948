//! The macros, with their documentation.

mod handlers;
mod lists;
mod states;
mod templates;
mod views;

pub use self::{handlers::*, lists::*, states::*, templates::*, views::*};

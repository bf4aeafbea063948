//! The macros, with their documentation.

mod gestures;
mod handlers;
mod lists;
mod states;
mod templates;
mod views;

pub use self::{gestures::*, handlers::*, lists::*, states::*, templates::*, views::*};

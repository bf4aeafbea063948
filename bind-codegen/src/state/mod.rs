//! The attributes that bind states: `#[bind_state]`, `#[bind_to]`, `#[on_change]` and `#[init]`.
//! With them come `#[derive(Choice)]` and `markup!`.

pub(crate) mod check;
mod choice;
pub(crate) mod expand;
mod markup;
pub(crate) mod reads;
pub(crate) mod target;

pub use self::{choice::choice, markup::markup};

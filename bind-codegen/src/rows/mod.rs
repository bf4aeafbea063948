//! `#[bind_rows]` on a field, and `#[column]` on a method.

mod capacity;
pub mod check;
pub mod columns;
pub mod expand;
pub mod model;
pub mod parse;

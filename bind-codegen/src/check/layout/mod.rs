//! The layout that the Rust code is checked against: its file, its root and its classes.

pub mod classes;
pub mod context;
pub mod load;
pub mod scope;
pub mod subject;
mod target;
mod verdicts;

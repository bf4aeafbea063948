//! The macros' logic, called as plain functions.

mod application;
mod growth;
mod names;

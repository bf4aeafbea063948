//! The macros' logic, called as plain functions.

mod growth;
mod names;
mod own_classes;

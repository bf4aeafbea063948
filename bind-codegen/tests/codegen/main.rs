//! The macros' logic, called as plain functions.

mod growth;

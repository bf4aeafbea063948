//! Whole crates, built with Cargo as a user builds them.

mod corpus;
mod packages;
mod rebuilds;
mod strict;

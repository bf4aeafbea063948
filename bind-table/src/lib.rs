//! What `bind-layout` at build time and `bind-core` at run time have to agree on.
#![forbid(unsafe_code)]

pub mod names;

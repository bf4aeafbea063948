//! Views that other views use: the option `class`, and `#[property]`, `#[signal]` and `#[answer]`.

pub mod check;
pub mod expand;
pub mod signals;

use std::hash::{DefaultHasher, Hash, Hasher};

/// Stands for a name among the constant parameters of a trait.
pub fn key(name: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    name.replace('-', "_").hash(&mut hasher);
    hasher.finish()
}

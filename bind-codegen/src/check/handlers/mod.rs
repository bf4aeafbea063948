//! Checks a `#[handlers]` block: which object and event each method listens to.

mod actions;
pub mod block;
mod callbacks;
mod generics;
pub mod listeners;
pub mod own_signals;
pub mod pairing;
mod rivals;
mod signals;
mod timing;
pub mod wire;

//! Checked facts to tokens. Nothing here can fail.

mod callbacks;
mod contract;
mod guards;
mod signature;
mod states;
mod template;

pub use self::{callbacks::callbacks, template::template};

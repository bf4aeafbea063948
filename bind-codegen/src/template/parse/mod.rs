//! Tokens to the model.

mod callbacks;
mod template;

pub use self::{
    callbacks::{MISPLACED, callbacks},
    template::template,
};

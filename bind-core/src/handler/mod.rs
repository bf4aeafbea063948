//! How an event reaches a method.

mod call;
mod caret;
mod debounce;
mod emitter;
mod event;
mod hold;
mod link;
mod pointee;
mod table;
mod tasks;

pub use self::{
    call::{Call, ItemProbe, NotTheItem, Shows},
    hold::QUIT_TIMEOUT,
    table::{Action, Handler, On, Overlap, Run, Signal, Unseen},
};
pub(crate) use self::{
    link::{Link, Method},
    pointee::event_value,
};

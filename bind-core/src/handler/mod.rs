//! How an event reaches a method.

mod call;
mod caret;
mod causes;
pub(crate) mod closing;
mod debounce;
mod event;
mod hold;
mod input;
mod link;
mod pointee;
mod settling;
mod spawn;
mod table;
mod tasks;

pub use self::{
    call::{Call, Carried, ItemProbe, NotTheItem, Shows},
    closing::QUIT_TIMEOUT,
    table::{Action, Handler, On, Overlap, Run, SignalSpec, Stage, Unseen},
};
pub(crate) use self::{
    causes::Trail,
    hold::{Hold, Surroundings},
    link::{Link, Method},
    pointee::event_in,
    settling::once_settled,
};

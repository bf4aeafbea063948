//! Values that can be followed, and the work that follows them. Nothing here needs a display.
//!
//! A [`Source`] is something that changes, and an [`Effect`] is work that reads sources. A change
//! marks what has read it, and queues the effects among that. The queue is worked off when the
//! outermost [`batch`] ends.

mod busy;
mod cause;
mod choice;
mod computed;
mod effect;
mod markup;
mod node;
mod queue;
mod readers;
mod setter;
mod turn;
mod value;

use self::cause::Name;
pub(crate) use self::{
    busy::Busy,
    effect::{Effect, Source, WeakEffect},
    queue::Phase,
    turn::{Typing, batch, batch_handler, is_typing_in, once_edited, outside_an_edit, typed_in},
};
pub use self::{
    choice::{Choice, Variant},
    computed::Computed,
    markup::Markup,
    setter::Setter,
    turn::flush,
    value::State,
};

//! The facts that `#[handlers]` states about a view's methods.

use std::{borrow::Cow, future::Future, pin::Pin, rc::Rc};

use gtk::glib;

use super::{Call, Link};
use crate::base::Reply;
use crate::state::State;

/// One method on one object. The entries of a method stand next to each other.
#[derive(Clone, Copy)]
pub struct Handler {
    /// `Type::method`.
    pub name: &'static str,
    pub on: On,
    pub run: Run,
    /// Empty for the root.
    pub id: &'static str,
    /// Gives the object where that is a field's, and not the layout's.
    pub field: Option<fn(&Call<'_>) -> Option<glib::Object>>,
    /// Gives the state that is true while a call runs.
    pub busy: Option<fn(&Call<'_>) -> State<bool>>,
    pub optional: bool,
    pub debounce_ms: u32,
    /// The object must be of one of these classes, if there are any.
    pub classes: &'static [&'static str],
    /// The class that the method takes its emitter as.
    pub emitter: Option<fn() -> glib::Type>,
    /// `path:line` of an object whose class the build could not see.
    pub place: &'static str,
}

impl Handler {
    #[inline]
    pub(crate) fn runs_at_once(&self) -> bool {
        matches!(self.run, Run::Now(_)) && self.debounce_ms == 0
    }

    pub(crate) fn action_name(&self) -> Option<&'static str> {
        match self.on {
            On::Action(action) => Some(action.name),
            _ => None,
        }
    }

    /// The fields that most handlers leave alone.
    pub const PLAIN: Self = Self {
        name: "",
        on: On::Bind,
        run: Run::Now(|_| None),
        id: "",
        field: None,
        busy: None,
        optional: false,
        debounce_ms: 0,
        classes: &[],
        emitter: None,
        place: "",
    };

    /// Whether its calls are cancelled when the view goes, and so keep nothing alive.
    pub(crate) fn is_cancellable(&self) -> bool {
        matches!(self.run, Run::Async(Overlap::Restart, _))
    }
}

#[derive(Clone, Copy)]
pub enum On {
    Listener(Listener),
    Signal(SignalSpec),
    Action(&'static Action),
    Bind,
    /// A `<signal>` that asks the builder's scope for this name.
    Callback {
        name: &'static str,
        first_wins: bool,
        unseen: Option<&'static Unseen>,
    },
    /// A `<closure>` that does.
    Closure(&'static str),
    /// Opens the menu with this id.
    ContextMenu(&'static str),
    /// No event: this gives a column its cells, or a container its rows.
    Fill(Stage, fn(&Call<'_>, &glib::Object)),
}

/// Columns are filled first, then containers, and only then is anything connected.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Column,
    Container,
}

#[derive(Clone, Copy)]
pub struct SignalSpec {
    pub name: &'static str,
    pub after: bool,
    /// The first handler ends the emission, whatever it answers.
    pub first_wins: bool,
    pub unseen: Option<&'static Unseen>,
}

/// A method's parameters, to be matched with a signal that the build could not see.
pub struct Unseen {
    pub parameters: &'static [fn() -> glib::Type],
    pub answer: Option<fn() -> glib::Type>,
}

pub struct Action {
    /// With its group: `win.save`.
    pub name: &'static str,
    pub parameter: Option<fn() -> Cow<'static, glib::VariantTy>>,
    pub state: Option<fn() -> glib::Variant>,
    pub enabled: bool,
    pub shortcuts: &'static [&'static str],
}

/// Connects a link to its object.
pub type Listener = fn(&Rc<Link>, &glib::Object);

#[derive(Clone, Copy)]
pub enum Run {
    Now(fn(&Call<'_>) -> Reply),
    Async(
        Overlap,
        for<'a> fn(&'a Call<'a>) -> Pin<Box<dyn Future<Output = Reply> + 'a>>,
    ),
}

/// What an event does while an earlier call of its handler is still running.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlap {
    /// As `Queue`, but the user's repetition of a command is dropped.
    SkipRepeats,
    Queue,
    Ignore,
    Restart,
    Parallel,
}

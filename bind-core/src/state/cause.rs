//! Why an effect runs: the chain of effects that led to it. That is how a cycle shows.

use std::{fmt, iter::successors, panic::Location, rc::Rc};

use gtk::glib;

use crate::base::LOG_DOMAIN;

/// Effects may feed each other as long as they come to rest, such as two that convert a number.
const ROUNDS_TO_REST: usize = 32;

/// What a message calls an effect or a computed value.
#[derive(Clone, Copy)]
pub(crate) struct Name {
    pub(super) what: &'static str,
    made_at: Option<&'static Location<'static>>,
}

impl Name {
    /// For a closure, which is known by the place of the caller.
    #[track_caller]
    pub(crate) fn here(what: &'static str) -> Self {
        let made_at = Some(Location::caller());
        Self { what, made_at }
    }
}

impl From<&'static str> for Name {
    fn from(what: &'static str) -> Self {
        let made_at = None;
        Self { what, made_at }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.made_at {
            Some(place) => write!(f, "{} at {place}", self.what),
            None => f.write_str(self.what),
        }
    }
}

/// One run of an effect, which has queued another.
pub(super) struct Cause {
    pub id: u64,
    pub name: Name,
    /// The run that queued this one.
    pub earlier: Option<Rc<Cause>>,
}

impl Cause {
    fn chain(&self) -> impl Iterator<Item = &Self> {
        successors(Some(self), |it| it.earlier.as_deref())
    }

    /// Whether the effect `id` keeps coming back in this chain.
    pub fn comes_round_to(&self, id: u64) -> bool {
        self.chain().filter(|it| it.id == id).count() >= ROUNDS_TO_REST
    }

    pub fn report_cycle(&self, id: u64, name: Name) {
        let others = self.chain().take_while(|it| it.id != id);
        let mut names = Vec::from_iter(others.map(|it| it.name).chain([name]));
        names.reverse();
        report_cycle(&names);
    }
}

/// Each of `names` leads to the next, and the last to the first.
pub(super) fn report_cycle(names: &[Name]) {
    let round = names.iter().chain(names.first());
    let round = Vec::from_iter(round.map(Name::to_string)).join(" -> ");
    glib::g_critical!(LOG_DOMAIN, "a cycle of changes was stopped: {round}");
}

//! The two ends of the graph, as the rest of the crate sees them.

use std::{
    any::Any,
    cell::{Cell, OnceCell, RefCell},
    rc::{Rc, Weak},
};

use super::{
    Name, Phase, batch,
    cause::Cause,
    node::{Node, Reading, Role, Status},
    queue, turn,
};

/// Something that changes. It costs nothing until it is followed.
#[derive(Default)]
pub(crate) struct Source(OnceCell<Rc<Node>>);

impl Source {
    /// Makes whatever is being computed follow this.
    #[inline]
    pub(crate) fn read(&self) {
        if let Some(reader) = Reading::reader() {
            let new = || Node::new(Role::Source, Status::Fresh);
            reader.has_read(self.0.get_or_init(new));
        }
    }

    #[inline]
    pub(crate) fn changed(&self) {
        if let Some(node) = self.0.get() {
            turn::show_after(|| node.mark_readers(Status::Stale));
        }
    }

    /// Whether the running effect was queued by one that does not follow this.
    pub(crate) fn was_changed_by_a_detour(&self) -> bool {
        turn::direct_cause().is_some_and(|id| self.0.get().is_none_or(|it| !it.is_read_by(id)))
    }
}

/// What is kept alive while an effect waits.
pub(crate) type Kept = Option<Box<dyn Any>>;

pub(super) struct Work<Run: ?Sized = dyn Fn(&Effect)> {
    pub name: Name,
    pub phase: Phase,
    /// Within its phase, an effect runs after those that have been seen to change its sources.
    pub height: Cell<u32>,
    pub is_running: Cell<bool>,
    /// While it waits: the run that woke it first, and what it keeps alive.
    pub queued_by: Cell<Option<Rc<Cause>>>,
    pub kept: Cell<Kept>,
    /// While it runs: the run that had woken it.
    pub run_by: RefCell<Option<Rc<Cause>>>,
    on_wake: OnceCell<Box<dyn Fn(bool) -> Kept>>,
    pub run: Run,
}

impl Work {
    #[inline]
    pub fn woken(&self, is_first: bool) -> Kept {
        self.on_wake.get()?(is_first)
    }
}

/// Work that runs again when what it followed has changed, until this is dropped.
pub(crate) struct Effect(pub(super) Rc<Node>);

impl Effect {
    /// An effect that has not run yet. A panic in `run` is a critical.
    pub(crate) fn new(name: impl Into<Name>, phase: Phase, run: impl Fn(&Self) + 'static) -> Self {
        let work = Work {
            name: name.into(),
            phase,
            height: Cell::new(0),
            is_running: Cell::new(false),
            queued_by: Cell::new(None),
            kept: Cell::new(None),
            run_by: RefCell::new(None),
            run,
            on_wake: OnceCell::new(),
        };
        Self(Node::new(Role::Effect(Box::new(work)), Status::Fresh))
    }

    #[inline]
    pub(super) fn work(&self) -> &Work {
        match &self.0.role {
            Role::Effect(work) => work,
            _ => unreachable!("only `new` makes an effect's node"),
        }
    }

    /// Calls `on_wake` at the moment of each change, with true for the first since the last run.
    /// It must touch no state.
    pub(crate) fn on_wake(&self, on_wake: impl Fn(bool) -> Kept + 'static) {
        self.work().on_wake.get_or_init(|| Box::new(on_wake));
    }

    /// Lets this effect run after those of its phase that depend on no other.
    pub(crate) fn run_late(&self) {
        let height = &self.work().height;
        height.set(height.get().max(1));
    }

    /// Runs `read`, and from then on follows just what that has read.
    #[inline]
    pub(crate) fn follow<R>(&self, read: impl FnOnce() -> R) -> R {
        self.0.follow(read)
    }

    /// Runs `read`, and follows what that has read too.
    pub(crate) fn follow_more<R>(&self, read: impl FnOnce() -> R) -> R {
        self.0.follow_more(read)
    }

    /// Runs the effect now, even inside a batch. If it is running already, it runs again later.
    pub(crate) fn run(&self) {
        if self.work().is_running.get() {
            return self.wake();
        }
        self.0.status.set(Status::Stale);
        self.catch_up();
    }

    /// Runs the effect now if it is waiting to.
    #[inline]
    pub(crate) fn catch_up(&self) {
        if self.is_waiting() && !self.work().is_running.get() {
            batch(|| queue::run_out_of_turn(self));
        }
    }

    /// Has the effect run as if a source had changed.
    pub(crate) fn wake(&self) {
        turn::show_after(|| self.0.mark(Status::Stale));
    }

    #[inline]
    pub(crate) fn is_waiting(&self) -> bool {
        self.0.status.get() != Status::Fresh
    }

    pub(crate) fn downgrade(&self) -> WeakEffect {
        WeakEffect(Rc::downgrade(&self.0))
    }
}

#[derive(Clone, Default)]
pub(crate) struct WeakEffect(pub(super) Weak<Node>);

impl WeakEffect {
    pub(crate) fn upgrade(&self) -> Option<Effect> {
        self.0.upgrade().map(Effect)
    }

    pub(crate) fn wake(&self) {
        if let Some(effect) = self.upgrade() {
            effect.wake();
        }
    }
}

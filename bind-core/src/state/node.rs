//! The graph: who has read what, and who is out of date.

use std::{
    cell::{Cell, RefCell},
    mem::ManuallyDrop,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    rc::Rc,
};

use super::{effect::Work, queue, readers::Readers};
use crate::base::{Raised, Reach};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Fresh,
    /// A computed value that it has read may have changed.
    Doubtful,
    Stale,
}

/// Computes a value again, and tells whether it has changed.
type Compute = dyn Fn(&Rc<Node>) -> bool;

pub(super) enum Role {
    Source,
    Computed(Box<Compute>),
    Effect(Box<Work>),
}

/// A node holds what it has read, and nothing holds a node for having been read by it.
pub(super) struct Node {
    /// Counts up, so that it also gives the order of creation.
    pub id: u64,
    pub role: Role,
    pub status: Cell<Status>,
    readers: RefCell<Readers>,
    sources: RefCell<Vec<Rc<Node>>>,
    /// How many of `sources` this run has read. Most runs read the same as the last one, in order.
    confirmed: Cell<usize>,
    /// Keeps a cycle of computed values from being walked for ever.
    is_checking: Cell<bool>,
}

thread_local! {
    static NEXT_ID: Cell<u64> = const { Cell::new(0) };
    static READER: Current = const { Current::new() };
}

/// A place for a node, which is empty between calls. It has no destructor, so that a thread-local
/// one is quick to reach and works while its thread ends.
pub(super) struct Current(Cell<ManuallyDrop<Option<Rc<Node>>>>);

impl Current {
    pub const fn new() -> Self {
        Self(Cell::new(ManuallyDrop::new(None)))
    }

    #[inline]
    pub fn replace(&self, node: Option<Rc<Node>>) -> Option<Rc<Node>> {
        ManuallyDrop::into_inner(self.0.replace(ManuallyDrop::new(node)))
    }

    #[inline]
    pub fn get(&self) -> Option<Rc<Node>> {
        let node = self.replace(None)?;
        self.replace(Some(node.clone()));
        Some(node)
    }
}

/// While this lives, reads count for one node, or for none.
pub(super) struct Reading(ManuallyDrop<Option<Rc<Node>>>);

impl Reading {
    #[inline]
    pub fn by(reader: Option<Rc<Node>>) -> Self {
        Self(ManuallyDrop::new(READER.reach(|it| it.replace(reader))))
    }

    /// The node that reads count for.
    #[inline]
    pub fn reader() -> Option<Rc<Node>> {
        READER.reach(Current::get)
    }
}

impl Drop for Reading {
    #[inline]
    fn drop(&mut self) {
        READER.reach(|it| it.replace(self.0.take()));
    }
}

impl Node {
    pub fn new(role: Role, status: Status) -> Rc<Self> {
        Rc::new(Self {
            id: NEXT_ID.replace(NEXT_ID.get() + 1),
            role,
            status: Cell::new(status),
            readers: RefCell::default(),
            sources: RefCell::default(),
            confirmed: Cell::new(0),
            is_checking: Cell::new(false),
        })
    }

    /// Runs `read`, and from then on follows just what that has read.
    #[inline]
    pub fn follow<R>(self: &Rc<Self>, read: impl FnOnce() -> R) -> R {
        self.confirmed.set(0);
        let result = self.follow_more(read);
        self.forget_unconfirmed();
        result
    }

    #[inline]
    pub fn follow_more<R>(self: &Rc<Self>, read: impl FnOnce() -> R) -> R {
        let _reading = Reading::by(Some(self.clone()));
        read()
    }

    #[inline]
    pub fn has_read(self: &Rc<Self>, source: &Rc<Self>) {
        let (sources, confirmed) = (self.sources.borrow(), self.confirmed.get());
        let is_at = |index| sources.get(index).is_some_and(|it| Rc::ptr_eq(it, source));
        if is_at(confirmed) {
            self.confirmed.set(confirmed + 1);
        } else if !is_at(confirmed.wrapping_sub(1)) {
            drop(sources);
            self.add_source(source);
        }
    }

    #[cold]
    fn add_source(self: &Rc<Self>, source: &Rc<Self>) {
        self.forget_unconfirmed();
        if !source.readers.borrow_mut().insert(self) {
            return;
        }
        let mut sources = self.sources.borrow_mut();
        // A listing's filter goes on adding the states of items that come and go.
        if sources.len() == sources.capacity() {
            sources.retain(|it| Rc::strong_count(it) > 1 || !matches!(it.role, Role::Source));
            let kept = sources.len();
            sources.reserve(kept);
        }
        sources.push(source.clone());
        self.confirmed.set(sources.len());
    }

    #[inline]
    fn forget_unconfirmed(&self) {
        if self.confirmed.get() < self.sources.borrow().len() {
            self.forget_from(self.confirmed.get());
        }
    }

    #[cold]
    fn forget_from(&self, first: usize) {
        let unread = self.sources.borrow_mut().split_off(first);
        self.leave(unread);
    }

    fn leave(&self, sources: Vec<Rc<Self>>) {
        for source in sources {
            source.readers.borrow_mut().remove(self.id);
        }
    }

    pub fn is_read_by(&self, reader: u64) -> bool {
        self.readers.borrow().contains(reader)
    }

    #[inline]
    pub fn mark_readers(&self, status: Status) {
        self.readers.borrow().for_each(|reader| reader.mark(status));
    }

    pub fn mark(self: &Rc<Self>, status: Status) {
        let earlier = self.status.replace(status.max(self.status.get()));
        match &self.role {
            Role::Effect(work) => {
                let kept = work.woken(earlier == Status::Fresh);
                if earlier == Status::Fresh {
                    queue::add(self, work, kept);
                }
            }
            _ if earlier == Status::Fresh => self.mark_readers(Status::Doubtful),
            _ => {}
        }
    }

    /// Whether the node has to run again. It counts as fresh from here on, so that a change during
    /// that run is not missed.
    #[inline]
    pub fn take_staleness(&self) -> bool {
        if self.status.get() == Status::Doubtful && !self.is_checking.get() {
            let _checking = Raised::new(&self.is_checking);
            // In order and only as far as needed: an earlier value may guard a later one.
            self.refresh_sources_while(|| self.status.get() == Status::Doubtful);
        }
        self.status.replace(Status::Fresh) == Status::Stale
    }

    /// A computed value that is out of date would pass on no further change.
    #[inline(never)]
    pub fn refresh_sources_while(&self, go_on: impl Fn() -> bool) {
        let source = |index| self.sources.borrow().get(index).cloned();
        for source in (0..).map_while(source).take_while(|_| go_on()) {
            // A panic comes again, and is reported, when a reader asks for the value.
            drop(catch_unwind(AssertUnwindSafe(|| Self::refresh(&source))));
        }
    }

    /// Brings a computed value up to date.
    pub fn refresh(self: &Rc<Self>) {
        if let Role::Computed(compute) = &self.role
            && self.take_staleness()
        {
            let outcome = catch_unwind(AssertUnwindSafe(|| compute(self)));
            if !matches!(outcome, Ok(false)) {
                self.confirm_change();
            }
            if let Err(panic) = outcome {
                self.refresh_sources_while(|| true);
                resume_unwind(panic);
            }
        }
    }

    /// A reader that is fresh is running, and is about to get the new value.
    fn confirm_change(&self) {
        self.readers.borrow().for_each(|reader| {
            if reader.status.get() == Status::Doubtful {
                reader.status.set(Status::Stale);
            }
        });
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.leave(self.sources.take());
    }
}

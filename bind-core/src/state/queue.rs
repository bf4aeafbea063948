//! The effects that wait to run, in the order in which they will.

use std::{
    cell::RefCell,
    cmp::Ordering,
    collections::BinaryHeap,
    rc::{Rc, Weak},
};

use super::{
    Effect,
    cause::Cause,
    effect::{Kept, Work},
    node::{Current, Node, Status},
};
use crate::base::{Raised, Reach, guard_against_panic};

/// No effect runs while one of an earlier phase waits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    /// A listing's filter and sorter, whose result bindings read.
    Arrange,
    /// A state goes to its input widget, which bindings may read too.
    Push,
    Show,
    /// An input widget that has settled on another value gives that to its state.
    Pull,
    /// The application's handlers, which find everything shown.
    Handle,
}

struct Waiting {
    /// Its phase and height in one number, and then its id.
    place: (u64, u64),
    node: Weak<Node>,
}

thread_local! {
    static WAITING: RefCell<BinaryHeap<Waiting>> = const { RefCell::new(BinaryHeap::new()) };
    static RUNNING: Current = const { Current::new() };
}

#[inline]
fn running() -> Option<Effect> {
    RUNNING.reach(Current::get).map(Effect)
}

#[inline]
pub(super) fn add(node: &Rc<Node>, work: &Work, kept: Kept) {
    let cause = running().map(|running| follows(node, work, &running));
    work.queued_by.set(cause);
    work.kept.set(kept);
    let waiting = Waiting {
        place: (
            (work.phase as u64) << 32 | u64::from(work.height.get()),
            node.id,
        ),
        node: Rc::downgrade(node),
    };
    // A state may be set while its thread ends. Nothing runs then.
    _ = WAITING.try_with(|all| all.borrow_mut().push(waiting));
}

/// Notes that the `running` effect has changed what another one reads.
#[inline(never)]
fn follows(node: &Node, work: &Work, running: &Effect) -> Rc<Cause> {
    let by = running.work();
    if by.phase == work.phase && running.0.id != node.id {
        let above = by.height.get().saturating_add(1);
        work.height.set(work.height.get().max(above));
    }
    Rc::new(cause_of(running))
}

fn cause_of(running: &Effect) -> Cause {
    let work = running.work();
    Cause {
        id: running.0.id,
        name: work.name,
        earlier: work.run_by.borrow().clone(),
    }
}

/// The id of the effect that queued the running one.
pub(super) fn direct_cause() -> Option<u64> {
    Some(running()?.work().run_by.borrow().as_ref()?.id)
}

pub(super) fn running_id() -> Option<u64> {
    Some(running()?.0.id)
}

pub(super) fn running_phase() -> Option<Phase> {
    Some(running()?.work().phase)
}

pub(super) fn work_off() {
    let mut stopped = Vec::new();
    while let Ok(Some(waiting)) = WAITING.try_with(|all| all.borrow_mut().pop()) {
        let Some(effect) = waiting.node.upgrade().map(Effect) else {
            continue;
        };
        let (id, work) = (effect.0.id, effect.work());
        let (cause, _kept) = (work.queued_by.take(), work.kept.take());
        if let Some(cause) = cause.as_ref().filter(|it| it.comes_round_to(id))
            && !stopped.contains(&id)
        {
            cause.report_cycle(id, work.name);
            stopped.push(id);
        }
        // One that is running is a handler that has called `flush`, and ignores its own changes.
        if stopped.contains(&id) || work.is_running.get() {
            effect.0.refresh_sources_while(|| true);
            effect.0.status.set(Status::Fresh);
        } else {
            run(&effect, cause);
        }
    }
}

pub(super) fn run_out_of_turn(effect: &Effect) {
    run(effect, running().map(|it| Rc::new(cause_of(&it))));
}

#[inline(always)]
fn run(effect: &Effect, cause: Option<Rc<Cause>>) {
    let work = effect.work();
    let outer = RUNNING.reach(|running| running.replace(Some(effect.0.clone())));
    work.run_by.replace(cause);
    if effect.0.take_staleness() {
        let _running = Raised::new(&work.is_running);
        if guard_against_panic(work.name.what, || (work.run)(effect)).is_none() {
            effect.0.refresh_sources_while(|| true);
        }
    }
    work.run_by.take();
    RUNNING.reach(|running| running.replace(outer));
}

/// The heap gives its greatest first.
impl Ord for Waiting {
    fn cmp(&self, other: &Self) -> Ordering {
        other.place.cmp(&self.place)
    }
}

impl PartialOrd for Waiting {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Waiting {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

impl Eq for Waiting {}

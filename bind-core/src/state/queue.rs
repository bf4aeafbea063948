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
    node::{Node, Status},
    turn,
};
use crate::base::{Raised, guard_against_panic};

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
    place: (Phase, u32, u64),
    node: Weak<Node>,
    earlier: Option<Rc<Cause>>,
    kept: Kept,
}

#[derive(Default)]
struct Queue {
    waiting: BinaryHeap<Waiting>,
    running: Option<Cause>,
}

thread_local! {
    static QUEUE: RefCell<Queue> = RefCell::default();
}

/// A state may be set while its thread ends. Nothing runs then.
fn with_queue<R>(use_it: impl FnOnce(&mut Queue) -> Option<R>) -> Option<R> {
    let result = QUEUE.try_with(|queue| use_it(&mut queue.borrow_mut()));
    result.ok().flatten()
}

pub(super) fn add(node: &Rc<Node>, work: &Work, kept: Kept) {
    turn::make_due();
    with_queue(|queue| {
        let running = queue.running.as_ref();
        if let Some(cause) = running.filter(|it| it.phase == work.phase && it.id != node.id) {
            let above = cause.height.saturating_add(1);
            work.height.set(work.height.get().max(above));
        }
        let waiting = Waiting {
            place: (work.phase, work.height.get(), node.id),
            node: Rc::downgrade(node),
            earlier: running.cloned().map(Rc::new),
            kept,
        };
        queue.waiting.push(waiting);
        Some(())
    });
}

/// The id of the effect that queued the running one.
pub(super) fn direct_cause() -> Option<u64> {
    with_queue(|queue| Some(queue.running.as_ref()?.earlier.as_ref()?.id))
}

pub(super) fn running_phase() -> Option<Phase> {
    with_queue(|queue| Some(queue.running.as_ref()?.phase))
}

pub(super) fn work_off() {
    let mut stopped = Vec::new();
    while let Some(Waiting {
        node,
        earlier,
        kept: _kept,
        ..
    }) = with_queue(|queue| queue.waiting.pop())
    {
        let Some(effect) = node.upgrade().map(Effect) else {
            continue;
        };
        let cause = cause(&effect, earlier);
        if !stopped.contains(&cause.id) && cause.is_endless() {
            cause.report_cycle();
            stopped.push(cause.id);
        }
        // One that is running is a handler that has called `flush`, and ignores its own changes.
        if stopped.contains(&cause.id) || effect.work().is_running.get() {
            effect.0.refresh_sources_while(|| true);
            effect.0.status.set(Status::Fresh);
        } else {
            run(&effect, cause);
        }
    }
}

pub(super) fn run_out_of_turn(effect: &Effect) {
    let earlier = with_queue(|queue| queue.running.clone()).map(Rc::new);
    run(effect, cause(effect, earlier));
}

fn cause(effect: &Effect, earlier: Option<Rc<Cause>>) -> Cause {
    let work = effect.work();
    Cause {
        id: effect.0.id,
        name: work.name,
        phase: work.phase,
        height: work.height.get(),
        earlier,
    }
}

fn run(effect: &Effect, cause: Cause) {
    let work = effect.work();
    let outer = with_queue(|queue| queue.running.replace(cause));
    if effect.0.take_staleness() {
        let _running = Raised::new(&work.is_running);
        if guard_against_panic(work.name.what, || (work.run)(effect)).is_none() {
            effect.0.refresh_sources_while(|| true);
        }
    }
    with_queue(|queue| std::mem::replace(&mut queue.running, outer));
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

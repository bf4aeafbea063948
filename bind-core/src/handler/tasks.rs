//! Calls that outlast their event: debounced and async ones.

use std::{
    any::Any,
    cell::{Cell, RefCell},
    collections::VecDeque,
    future::poll_fn,
    rc::Rc,
    task::Poll,
    time::Duration,
};

use gtk::{glib, prelude::*};

use super::{Link, Overlap, Run, hold::Hold};
use crate::view::State;

/// An event, kept until its handler gets to it.
struct Event {
    link: Rc<Link>,
    state: Rc<State>,
    /// `None` for the root, which only `hold` may keep alive.
    emitter: Option<glib::Object>,
    values: Vec<glib::Value>,
    item: Option<Rc<dyn Any>>,
    /// `None` for a call that is cancelled when the view goes.
    hold: Option<Hold>,
}

/// The calls of one async method that are under way.
#[derive(Default)]
pub(super) struct Calls {
    running: Cell<bool>,
    waiting: RefCell<VecDeque<Event>>,
    latest: Slot,
}

/// The event of one object that is waiting for a pause.
#[derive(Default)]
pub(super) struct Pause {
    timer: Slot,
    item: Cell<Option<*const ()>>,
}

/// Holds a task until the next one cancels it.
#[derive(Default)]
struct Slot {
    task: Rc<Cell<Option<glib::JoinHandle<()>>>>,
    tied_to_view: Cell<bool>,
}

struct CancelOnDrop(Rc<Cell<Option<glib::JoinHandle<()>>>>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        if let Some(task) = self.0.take() {
            task.abort();
        }
    }
}

impl Slot {
    fn restart<F: Future<Output = ()> + 'static>(&self, event: Event, task: fn(Event) -> F) {
        if event.hold.is_none() && !self.tied_to_view.replace(true) {
            event.state.keep(CancelOnDrop(self.task.clone()));
        }
        drop(CancelOnDrop(self.task.clone()));
        self.task.set(Some(spawn(task(event))));
    }
}

fn spawn(task: impl Future<Output = ()> + 'static) -> glib::JoinHandle<()> {
    glib::MainContext::default().spawn_local(task)
}

pub(super) fn schedule(
    link: &Rc<Link>,
    state: &Rc<State>,
    emitter: &glib::Object,
    values: &[glib::Value],
) {
    let cancellable = matches!(link.handler.run, Run::Async(Overlap::Restart, _));
    let event = Event {
        link: link.clone(),
        state: state.clone(),
        emitter: (emitter != state.root()).then(|| emitter.clone()),
        values: values.to_vec(),
        item: state.item.borrow().clone(),
        hold: (!cancellable).then(|| Hold::new(state)),
    };
    if link.handler.debounce_ms == 0 {
        return start(event);
    }
    // A row that has moved on to another item still owes the earlier one its call.
    let item = event.item.as_ref().map(|item| Rc::as_ptr(item).cast());
    if link.pause.item.replace(item) != item && !cancellable {
        link.pause.timer.task.take();
    }
    link.pause.timer.restart(event, start_after_pause);
}

async fn start_after_pause(event: Event) {
    glib::timeout_future(Duration::from_millis(event.link.handler.debounce_ms.into())).await;
    if event.state.is_bound() {
        start(event);
    }
}

fn start(event: Event) {
    let link = event.link.clone();
    let calls = || link.method.calls.get_or_init(Calls::default);
    match link.handler.run {
        Run::Now(run) => {
            let call = event.call();
            link.enter(&call, || run(&call));
        }
        Run::Async(Overlap::Parallel, _) => drop(spawn(finish(event))),
        Run::Async(Overlap::Restart, _) => calls().latest.restart(event, finish),
        Run::Async(Overlap::Ignore, _) if calls().running.get() => {}
        Run::Async(Overlap::Queue | Overlap::Ignore, _) => {
            calls().waiting.borrow_mut().push_back(event);
            if !calls().running.replace(true) {
                spawn(work_off(link.clone()));
            }
        }
    }
}

async fn work_off(link: Rc<Link>) {
    let Some(calls) = link.method.calls.get() else {
        return;
    };
    let next = || calls.waiting.borrow_mut().pop_front();
    while let Some(event) = next() {
        finish(event).await;
    }
    calls.running.set(false);
}

async fn finish(event: Event) {
    let Run::Async(_, run) = event.link.handler.run else {
        return;
    };
    let call = event.call();
    let mut future = run(&call);
    poll_fn(|context| {
        let polled = event
            .link
            .enter(&call, || future.as_mut().poll(context).map(drop));
        polled.unwrap_or(Poll::Ready(()))
    })
    .await;
}

impl Event {
    fn call(&self) -> super::Call<'_> {
        let emitter = self
            .emitter
            .as_ref()
            .unwrap_or_else(|| self.state.root().upcast_ref());
        self.link
            .call(&self.state, emitter, &self.values, self.item.clone())
    }
}

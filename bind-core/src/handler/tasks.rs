//! The calls of async methods, and how they overlap.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    future::poll_fn,
    pin::Pin,
    rc::Rc,
    task::Poll,
};

use gtk::glib;

use super::{Method, Overlap, Run, event::Event};
use crate::{
    base::{Answer, drop_guarded},
    view::Shown,
};

/// The calls of one method that are under way.
#[derive(Default)]
pub(super) struct Calls {
    lanes: RefCell<Vec<Rc<Lane>>>,
    tied_to_view: Cell<bool>,
}

/// A running call and those behind it. A row has one for each item, so that what happens to an
/// event does not depend on which items the row showed before.
struct Lane {
    item: Option<Shown>,
    cancellable: bool,
    waiting: RefCell<VecDeque<Event>>,
    task: Cell<Option<glib::JoinHandle<()>>>,
}

impl Calls {
    fn lane_of(&self, event: &Event) -> Option<Rc<Lane>> {
        let lanes = self.lanes.borrow();
        let mut of_item = lanes.iter().filter(|lane| lane.item == event.item);
        let lane = of_item.find(|lane| lane.cancellable == event.is_cancellable());
        lane.cloned()
    }

    fn close(&self, lane: &Rc<Lane>) {
        self.lanes.borrow_mut().retain(|it| !Rc::ptr_eq(it, lane));
    }

    fn cancel(&self, lane: &Rc<Lane>) {
        self.close(lane);
        if let Some(task) = lane.task.take() {
            task.abort();
        }
    }
}

struct CancelOnDrop(Rc<Method>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        let lanes = self.0.calls.lanes.borrow().clone();
        for lane in lanes.iter().filter(|lane| lane.cancellable) {
            self.0.calls.cancel(lane);
        }
    }
}

pub(super) fn start(event: Event) {
    let method = event.link.method.clone();
    let overlap = match event.link.handler.run {
        Run::Now(run) => {
            let call = event.call();
            return drop(event.link.enter(&call, || run(&call)));
        }
        Run::Async(overlap, _) => overlap,
    };
    match (overlap, method.calls.lane_of(&event)) {
        (Overlap::Parallel, _) => drop(spawn(finish(event))),
        (_, None) => open_lane(&method, event),
        (Overlap::Ignore, Some(_)) => {}
        (Overlap::Queue, Some(lane)) => lane.waiting.borrow_mut().push_back(event),
        (Overlap::Restart, Some(lane)) => {
            // The new call is in place first, because cancelling runs the user's destructors.
            open_lane(&method, event);
            method.calls.cancel(&lane);
        }
    }
}

fn open_lane(method: &Rc<Method>, event: Event) {
    if event.is_cancellable() && !method.calls.tied_to_view.replace(true) {
        event.instance.keep(CancelOnDrop(method.clone()));
    }
    let lane = Rc::new(Lane {
        item: event.item.clone(),
        cancellable: event.is_cancellable(),
        waiting: VecDeque::from([event]).into(),
        task: Cell::new(None),
    });
    method.calls.lanes.borrow_mut().insert(0, lane.clone());
    let task = spawn(work_off(method.clone(), lane.clone()));
    lane.task.set(Some(task));
}

fn spawn(task: impl Future<Output = ()> + 'static) -> glib::JoinHandle<()> {
    glib::MainContext::default().spawn_local(task)
}

async fn work_off(method: Rc<Method>, lane: Rc<Lane>) {
    let next = || lane.waiting.borrow_mut().pop_front();
    while let Some(event) = next() {
        finish(event).await;
    }
    method.calls.close(&lane);
    // The task owns the lane, and the handle owns the task.
    lane.task.take();
}

/// A method's future, which GLib drops when it is cancelled.
struct Running<'a>(&'static str, Pin<Box<dyn Future<Output = Answer> + 'a>>);

impl Drop for Running<'_> {
    fn drop(&mut self) {
        let nothing = Box::pin(std::future::pending());
        drop_guarded(self.0, std::mem::replace(&mut self.1, nothing));
    }
}

async fn finish(event: Event) {
    let Run::Async(_, run) = event.link.handler.run else {
        return;
    };
    let call = event.call();
    let mut running = Running(call.name, run(&call));
    poll_fn(|context| {
        let poll = || running.1.as_mut().poll(context).map(drop);
        event.link.enter(&call, poll).unwrap_or(Poll::Ready(()))
    })
    .await;
}

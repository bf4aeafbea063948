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

use super::{Method, Overlap, Run, event::Event, spawn::spawn};
use crate::{
    base::{Reply, drop_guarded},
    state::{self, Busy},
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
    /// The first is that of the running call.
    events: RefCell<VecDeque<Rc<Event>>>,
    task: Cell<Option<glib::JoinHandle<()>>>,
}

impl Lane {
    fn absorbs(&self, event: &Event) -> bool {
        self.events
            .borrow()
            .iter()
            .any(|earlier| earlier.absorbs(event))
    }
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
        let lanes = self.0.calls().lanes.borrow().clone();
        for lane in lanes.iter().filter(|lane| lane.cancellable) {
            self.0.calls().cancel(lane);
        }
    }
}

pub(super) fn start(event: Event) {
    let method = event.link.method.clone();
    let overlap = match event.link.handler.run {
        Run::Now(run) => {
            let call = event.call();
            return drop(event.enter(&call, || run(&call)));
        }
        Run::Async(overlap, _) => overlap,
    };
    // What follows `busy` runs once the call is in its place.
    state::batch(|| {
        let busy = event.link.handler.busy;
        event
            .busy
            .set(busy.map(|state_of| Busy::new(state_of(&event.call()))));
        line_up(&method, overlap, event);
    });
}

fn line_up(method: &Rc<Method>, overlap: Overlap, event: Event) {
    match (overlap, method.calls().lane_of(&event)) {
        (Overlap::Parallel, _) => drop(spawn(finish(event.into()))),
        (_, None) => open_lane(method, event),
        (Overlap::Ignore, Some(_)) => {}
        (Overlap::SkipRepeats, Some(lane)) if lane.absorbs(&event) => {}
        (Overlap::SkipRepeats | Overlap::Queue, Some(lane)) => {
            lane.events.borrow_mut().push_back(event.into())
        }
        (Overlap::Restart, Some(lane)) => {
            // The new call is in place first, because cancelling runs the user's destructors.
            open_lane(method, event);
            method.calls().cancel(&lane);
        }
    }
}

fn open_lane(method: &Rc<Method>, event: Event) {
    if event.is_cancellable() && !method.calls().tied_to_view.replace(true) {
        event.instance.keep(CancelOnDrop(method.clone()));
    }
    let lane = Rc::new(Lane {
        item: event.item.clone(),
        cancellable: event.is_cancellable(),
        events: VecDeque::from([event.into()]).into(),
        task: Cell::new(None),
    });
    method.calls().lanes.borrow_mut().insert(0, lane.clone());
    let task = spawn(work_off(method.clone(), lane.clone()));
    lane.task.set(Some(task));
}

async fn work_off(method: Rc<Method>, lane: Rc<Lane>) {
    let next = || lane.events.borrow().front().cloned();
    while let Some(event) = next() {
        finish(event.clone()).await;
        lane.events.borrow_mut().pop_front();
    }
    method.calls().close(&lane);
    // The task owns the lane, and the handle owns the task.
    lane.task.take();
}

/// A method's future, which GLib drops when it is cancelled.
struct Running<'a>(&'static str, Pin<Box<dyn Future<Output = Reply> + 'a>>);

impl Drop for Running<'_> {
    fn drop(&mut self) {
        let nothing = Box::pin(std::future::pending());
        drop_guarded(self.0, std::mem::replace(&mut self.1, nothing));
    }
}

async fn finish(event: Rc<Event>) {
    let Run::Async(_, run) = event.link.handler.run else {
        return;
    };
    let call = event.call();
    let mut running = Running(call.name, run(&call));
    poll_fn(|context| {
        // Inside the call, so that its last changes and its end are shown together.
        let poll = || (running.1.as_mut().poll(context)).map(|_| drop(event.busy.take()));
        event.enter(&call, poll).unwrap_or(Poll::Ready(()))
    })
    .await;
}

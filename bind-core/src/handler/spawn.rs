//! Tasks on GTK's main loop, which can be started ahead of their turn.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    future::poll_fn,
    pin::Pin,
    rc::{Rc, Weak},
    task::{Context, Poll, Waker},
};

use gtk::glib;

struct Task {
    /// `None` once it has ended.
    future: RefCell<Option<Pin<Box<dyn Future<Output = ()>>>>>,
    is_started: Cell<bool>,
    /// The main loop's, if that came for the task while [`start_now`] was running it.
    turned_away: Cell<Option<Waker>>,
}

thread_local! {
    static NEW: RefCell<VecDeque<Weak<Task>>> = const { RefCell::new(VecDeque::new()) };
}

impl Task {
    fn poll(&self, context: &mut Context<'_>) -> Poll<()> {
        self.is_started.set(true);
        let Ok(mut future) = self.future.try_borrow_mut() else {
            self.turned_away.set(Some(context.waker().clone()));
            return Poll::Pending;
        };
        future.take_if(|future| future.as_mut().poll(context).is_ready());
        if future.is_some() {
            Poll::Pending
        } else {
            Poll::Ready(())
        }
    }
}

pub(super) fn spawn(future: impl Future<Output = ()> + 'static) -> glib::JoinHandle<()> {
    let task = Rc::new(Task {
        future: RefCell::new(Some(Box::pin(future))),
        is_started: Cell::new(false),
        turned_away: Cell::new(None),
    });
    NEW.with_borrow_mut(|new| {
        while new
            .front()
            .is_some_and(|it| it.upgrade().is_none_or(|it| it.is_started.get()))
        {
            new.pop_front();
        }
        new.push_back(Rc::downgrade(&task));
    });
    glib::MainContext::default().spawn_local(poll_fn(move |context| task.poll(context)))
}

/// Runs each task that has not had a turn yet up to its first `await`. Returns whether there were any.
pub(super) fn start_now() -> bool {
    let new = NEW.take().into_iter().filter_map(|task| task.upgrade());
    let started = new.filter(|task| !task.is_started.get()).inspect(|task| {
        // The main loop has yet to poll it, and leaves its own waker then.
        _ = task.poll(&mut Context::from_waker(Waker::noop()));
        if let Some(waker) = task.turned_away.take() {
            waker.wake();
        }
    });
    started.count() > 0
}

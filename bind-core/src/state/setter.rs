//! Sets a state from another thread.

use std::{
    fmt,
    future::poll_fn,
    rc::Rc,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Poll, Waker},
};

use gtk::glib;

use super::State;
use crate::base::guard_against_panic;

/// Sets a [`State`] from any thread. It comes from [`State::setter`].
pub struct Setter<T>(Arc<Sender<T>>);

/// Closes the mailbox when the last setter goes.
struct Sender<T>(Arc<Mutex<Mailbox<T>>>);

struct Mailbox<T> {
    value: Option<T>,
    receiver: Option<Waker>,
    is_closed: bool,
}

fn open<T>(mailbox: &Mutex<Mailbox<T>>) -> MutexGuard<'_, Mailbox<T>> {
    mailbox.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T: PartialEq + Send + 'static> State<T> {
    /// A handle for another thread. It does not keep the state alive.
    ///
    /// The state gets the value when this thread's main loop is next idle. Of the values that are
    /// set until then, the last one wins, so a worker may report as often as it likes.
    ///
    /// ```
    /// # use bind_core::{State, testing::*};
    /// # run(|| {
    /// let percent = State::new(0);
    /// let progress = percent.setter();
    /// std::thread::spawn(move || (1..=100).for_each(|done| progress.set(done)));
    /// wait_until(|| percent.get() == 100);
    /// # });
    /// ```
    ///
    /// # Panics
    ///
    /// If another thread is running this thread's main context.
    #[must_use]
    pub fn setter(&self) -> Setter<T> {
        let mailbox = Arc::new(Mutex::new(Mailbox {
            value: None,
            receiver: None,
            is_closed: false,
        }));
        let (state, received) = (Rc::downgrade(&self.0), mailbox.clone());
        let receive = poll_fn(move |context| {
            let mut mailbox = open(&received);
            mailbox.receiver = Some(context.waker().clone());
            let (value, is_closed) = (mailbox.value.take(), mailbox.is_closed);
            drop(mailbox);
            let state = state.upgrade().map(State);
            let is_over = is_closed || state.is_none();
            guard_against_panic("a state's setter", || {
                state.zip(value).map(|(it, value)| it.set(value))
            });
            if is_over {
                open(&received).receiver = None;
                return Poll::Ready(());
            }
            Poll::Pending
        });
        // Below the priority of drawing, which a busy worker would otherwise starve.
        let priority = glib::Priority::DEFAULT_IDLE;
        glib::MainContext::ref_thread_default().spawn_local_with_priority(priority, receive);
        Setter(Arc::new(Sender(mailbox)))
    }
}

impl<T> Setter<T> {
    /// Gives the state this value soon, unless a later one comes first.
    pub fn set(&self, value: T) {
        let _superseded = self.0.post(|mailbox| mailbox.value.replace(value));
    }
}

impl<T> Sender<T> {
    fn post<R>(&self, change: impl FnOnce(&mut Mailbox<T>) -> R) -> R {
        let mut mailbox = open(&self.0);
        let (result, receiver) = (change(&mut mailbox), mailbox.receiver.take());
        drop(mailbox);
        if let Some(receiver) = receiver {
            receiver.wake();
        }
        result
    }
}

impl<T> Drop for Sender<T> {
    fn drop(&mut self) {
        self.post(|mailbox| mailbox.is_closed = true);
    }
}

impl<T> Clone for Setter<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> fmt::Debug for Setter<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Setter<{}>", std::any::type_name::<T>())
    }
}

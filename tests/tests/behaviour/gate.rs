//! Holds async handlers at an `await` until the test lets them on, so that no test races a clock.

use std::{
    cell::{Cell, RefCell},
    future::poll_fn,
    rc::Rc,
    task::{Poll, Waker},
};

#[derive(Clone, Default)]
pub struct Gate(Rc<(Cell<bool>, RefCell<Vec<Waker>>)>);

impl Gate {
    pub async fn pass(&self) {
        let (open, waiting) = &*self.0;
        poll_fn(|context| {
            if open.get() {
                return Poll::Ready(());
            }
            waiting.borrow_mut().push(context.waker().clone());
            Poll::Pending
        })
        .await;
    }

    pub fn open(&self) {
        let (open, waiting) = &*self.0;
        open.set(true);
        waiting.take().into_iter().for_each(Waker::wake);
    }
}

//! What handlers and destructors did, in order.

use std::{cell::RefCell, ops::Deref, rc::Rc};

use bind_core::testing::wait_until;

#[derive(Clone, Default)]
pub struct Journal(Rc<RefCell<Vec<String>>>);

impl Journal {
    pub fn add(&self, entry: impl ToString) {
        self.0.borrow_mut().push(entry.to_string());
    }

    pub fn take(&self) -> Vec<String> {
        self.0.take()
    }

    /// Waits for as many entries as `expected` has, and takes them.
    #[track_caller]
    pub fn expect(&self, expected: &[&str]) {
        wait_until(|| self.0.borrow().len() >= expected.len());
        assert_eq!(self.take(), expected);
    }

    /// Everything that is ready to run has run, and has added nothing.
    #[track_caller]
    pub fn expect_nothing(&self) {
        bind_core::testing::settle();
        assert_eq!(self.take(), [""; 0]);
    }

    pub fn witness(&self) -> Witness {
        Witness(self.clone())
    }
}

/// A journal that adds "dropped" when its owner goes.
pub struct Witness(Journal);

impl Deref for Witness {
    type Target = Journal;

    fn deref(&self) -> &Journal {
        &self.0
    }
}

impl Drop for Witness {
    fn drop(&mut self) {
        self.add("dropped");
    }
}

//! A record of the calls that handlers get.

use bind_core::testing::settle;
use std::{cell::RefCell, fmt::Display, rc::Rc};

#[derive(Clone, Default)]
pub struct Heard(Rc<RefCell<Vec<String>>>);

impl Heard {
    pub fn note(&self, call: impl Display) {
        self.0.borrow_mut().push(call.to_string());
    }

    pub fn take(&self) -> Vec<String> {
        self.0.take()
    }

    /// These are all the calls since the last look, also once GTK has caught up.
    #[track_caller]
    pub fn exactly(&self, calls: &[&str]) {
        settle();
        assert_eq!(self.take(), calls);
    }

    #[track_caller]
    pub fn nothing(&self) {
        self.exactly(&[]);
    }
}

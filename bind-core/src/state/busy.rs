//! `busy = field`: a state that is true while any call holds it.

use super::State;

pub(crate) struct Busy(State<bool>);

impl Busy {
    pub(crate) fn new(state: State<bool>) -> Self {
        state.0.calls.set(state.0.calls.get() + 1);
        state.set(true);
        Self(state)
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        let calls = &self.0.0.calls;
        calls.set(calls.get() - 1);
        if calls.get() == 0 {
            self.0.set(false);
        }
    }
}

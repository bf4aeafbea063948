//! `State<T>`: a value that can be followed.

use std::{
    cell::{Cell, RefCell},
    fmt, mem,
    rc::Rc,
};

use super::{Source, node::Reading};

/// A value that the screen follows. A clone is another handle to the same value.
///
/// Whatever reads a state in a [`bind_to`](crate::bind_to) method, a [`Computed`](super::Computed),
/// [`Row::show`](crate::Row::show) or the filter or sorter of a [`Listing`](crate::Listing) runs
/// again when the state changes. A state works in any struct, and needs no display.
///
/// No method keeps the value borrowed, so any code may read or change a state at any time.
///
/// ```
/// use bind_core::State;
///
/// let names = State::new(vec!["Ada"]);
/// let same = names.clone();
/// same.update(|names| names.push("Grace"));
/// assert_eq!(names.with(Vec::len), 2);
/// ```
pub struct State<T>(pub(super) Rc<Shared<T>>);

pub(super) struct Shared<T> {
    /// Readers take a reference of their own, so that the user's code never runs under a borrow.
    value: RefCell<Rc<T>>,
    source: Source,
    /// Nobody has chosen the value: it is still the default.
    is_blank: Cell<bool>,
    /// How many calls keep this state true as their `busy`.
    pub calls: Cell<u32>,
}

impl<T> State<T> {
    /// A state that starts as `value`.
    pub fn new(value: T) -> Self {
        Self(Rc::new(Shared {
            value: RefCell::new(Rc::new(value)),
            source: Source::default(),
            is_blank: Cell::new(false),
            calls: Cell::new(0),
        }))
    }

    /// A copy of the value.
    #[must_use]
    pub fn get(&self) -> T
    where
        T: Clone,
    {
        self.with(T::clone)
    }

    /// Lends the value to `read`, without a copy.
    #[inline]
    pub fn with<R>(&self, read: impl FnOnce(&T) -> R) -> R {
        read(&self.snapshot())
    }

    /// Gives the state a new value. If that equals the old one, nothing runs again.
    pub fn set(&self, value: T)
    where
        T: PartialEq,
    {
        let is_equal = {
            let _unfollowed = Reading::by(None);
            *self.peek() == value
        };
        self.store(value);
        if !is_equal {
            self.0.source.changed();
        }
    }

    /// Gives the state a changed copy of its value. Until `change` returns, others see the old one.
    ///
    /// For a long collection use a [`List`](crate::List), which copies nothing.
    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R
    where
        T: Clone,
    {
        let mut value = T::clone(&self.peek());
        let result = change(&mut value);
        self.store(value);
        self.0.source.changed();
        result
    }

    #[inline]
    fn store(&self, value: T) {
        self.0.is_blank.set(false);
        let mut current = self.0.value.borrow_mut();
        let _old = match Rc::get_mut(&mut current) {
            Some(unshared) => (Some(mem::replace(unshared, value)), None),
            None => (None, Some(mem::replace(&mut *current, Rc::new(value)))),
        };
        drop(current);
    }

    /// The value as it is now. The caller follows the state.
    pub(crate) fn snapshot(&self) -> Rc<T> {
        self.0.source.read();
        self.peek()
    }

    /// The same, without following.
    pub(crate) fn peek(&self) -> Rc<T> {
        self.0.value.borrow().clone()
    }

    /// A state whose `value` only stands in until it gets one.
    pub(crate) fn blank(value: T) -> Self {
        let state = Self::new(value);
        state.0.is_blank.set(true);
        state
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.0.is_blank.get()
    }

    pub(crate) fn source(&self) -> &Source {
        &self.0.source
    }
}

impl<T> Clone for State<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Default> Default for State<T> {
    fn default() -> Self {
        Self::blank(T::default())
    }
}

impl<T> From<T> for State<T> {
    fn from(value: T) -> Self {
        Self::new(value)
    }
}

/// Handles are equal when they lead to the same state, whatever its value.
impl<T> PartialEq for State<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Eq for State<T> {}

impl<T: fmt::Debug> fmt::Debug for State<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with(|value| f.debug_tuple("State").field(value).finish())
    }
}

//! `Computed<T>`: a cached value that follows what it reads.

use std::{cell::RefCell, fmt, rc::Rc};

use super::{
    Name, batch,
    cause::report_cycle,
    node::{Node, Reading, Role, Status},
};

/// A value that is computed from states, lists and other computed values. A clone is another handle
/// to it.
///
/// The closure runs when the value is needed and something that it read has changed. If the result
/// equals the last one, whatever follows this value does not run again.
///
/// ```
/// use bind_core::{Computed, State};
///
/// let cups = State::new(2);
/// let total = Computed::new({
///     let cups = cups.clone();
///     move || cups.get() * 350
/// });
/// cups.set(3);
/// assert_eq!(total.get(), 1050);
/// ```
pub struct Computed<T> {
    node: Rc<Node>,
    /// `None` before the first run, during a run, and after one that panicked.
    value: Rc<RefCell<Option<Rc<T>>>>,
}

thread_local! {
    /// The values that are being computed, the outermost first.
    static UNDER_WAY: RefCell<Vec<(u64, Name)>> = const { RefCell::new(Vec::new()) };
}

struct UnderWay;

impl UnderWay {
    fn begin(id: u64, name: Name) -> Self {
        UNDER_WAY.with_borrow_mut(|all| all.push((id, name)));
        Self
    }

    /// There is no value to give to a closure that asks for its own result.
    fn refuse_cycle(id: u64) {
        let names = UNDER_WAY.with_borrow(|all| {
            Vec::from_iter(all.iter().skip_while(|it| it.0 != id).map(|it| it.1))
        });
        if let Some(name) = names.first() {
            report_cycle(&names);
            panic!("{name} needs its own value");
        }
    }
}

impl Drop for UnderWay {
    fn drop(&mut self) {
        UNDER_WAY.with_borrow_mut(Vec::pop);
    }
}

impl<T: PartialEq + 'static> Computed<T> {
    /// A value that `compute` gives. It does not run yet.
    #[track_caller]
    pub fn new(compute: impl Fn() -> T + 'static) -> Self {
        let (name, value) = (
            Name::here("the computed value"),
            Rc::<RefCell<_>>::default(),
        );
        let cache = Rc::clone(&value);
        let compute_again = move |node: &Rc<Node>| {
            let _under_way = UnderWay::begin(node.id, name);
            let old: Option<Rc<T>> = cache.take();
            let new = node.follow(&compute);
            let has_changed = old.as_deref() != Some(&new);
            cache.replace(Some(Rc::new(new)));
            has_changed
        };
        let node = Node::new(Role::Computed(Box::new(compute_again)), Status::Stale);
        Self { node, value }
    }
}

impl<T> Computed<T> {
    /// A copy of the value.
    ///
    /// # Panics
    ///
    /// If the closure does, or if it needs its own result.
    #[must_use]
    pub fn get(&self) -> T
    where
        T: Clone,
    {
        self.with(T::clone)
    }

    /// Lends the value to `read`, without a copy.
    ///
    /// # Panics
    ///
    /// As [`get`](Self::get) does.
    pub fn with<R>(&self, read: impl FnOnce(&T) -> R) -> R {
        read(&self.snapshot())
    }

    /// The value as it is now. The caller follows it.
    pub(crate) fn snapshot(&self) -> Rc<T> {
        if self.value.borrow().is_none() {
            UnderWay::refuse_cycle(self.node.id);
            self.node.status.set(Status::Stale);
        }
        if let Some(reader) = Reading::reader() {
            reader.has_read(&self.node);
        }
        // A batch, for a closure that sets a state.
        let value = batch(|| {
            self.node.refresh();
            self.value.borrow().clone()
        });
        value.expect("a computed value that did not panic has its result")
    }
}

impl<T> Clone for Computed<T> {
    fn clone(&self) -> Self {
        Self {
            node: self.node.clone(),
            value: self.value.clone(),
        }
    }
}

impl<T: fmt::Debug> fmt::Debug for Computed<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with(|value| f.debug_tuple("Computed").field(value).finish())
    }
}

//! The closures that put a listing's items in order.

use super::callback::Callback;
use super::entries::Entries;
use super::held::Held;
use std::cell::Cell;
use std::cmp::Ordering;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

pub(super) struct Rule<F: ?Sized> {
    pub callback: Callback,
    pub function: F,
}

pub(super) type Sorter<T> = Rc<Rule<dyn Fn(&T, &T) -> Ordering>>;
pub(super) type Filter<T> = Rc<Rule<dyn Fn(&T) -> bool>>;

#[track_caller]
pub(super) fn rule<T, F>(kind: &'static str, function: F) -> Rc<Rule<F>> {
    let callback = Callback::new::<T>(kind);
    Rc::new(Rule { callback, function })
}

/// Each field decides what those before it leave open.
pub(super) struct Order<T> {
    pub sections: Option<Sorter<T>>,
    /// The clicked columns, each with whether it is reversed.
    pub columns: Vec<(Sorter<T>, bool)>,
    pub own: Option<Sorter<T>>,
}

impl<T> Order<T> {
    pub const NONE: Self = Self {
        sections: None,
        columns: Vec::new(),
        own: None,
    };

    pub fn sorters(&self) -> impl Iterator<Item = (&Sorter<T>, bool)> {
        let forwards = |sorter| (sorter, false);
        let columns = self.columns.iter().map(|it| (&it.0, it.1));
        let sections = self.sections.iter().map(forwards);
        sections.chain(columns).chain(self.own.iter().map(forwards))
    }

    /// Lends `work` a judge. `None` if a sorter panicked, which is left out from then on.
    pub fn try_judging<R>(
        &self,
        entries: &Entries<T>,
        work: impl FnOnce(&Judge<'_, T>) -> R,
    ) -> Option<R> {
        let sound = self.sorters().filter(|it| !it.0.callback.has_failed());
        let judge = Judge {
            sorters: sound.map(|(it, reversed)| (&**it, reversed)).collect(),
            last_asked: Cell::new(0),
            leading: entries.leading(),
            entries,
        };
        let result = catch_unwind(AssertUnwindSafe(|| work(&judge)));
        if result.is_err() {
            let (culprit, _) = judge.sorters[judge.last_asked.get()];
            culprit.callback.fail("panicked");
        }
        result.ok()
    }

    /// The same, but it tries again without a sorter that panicked.
    pub fn judging<R>(&self, entries: &Entries<T>, mut work: impl FnMut(&Judge<'_, T>) -> R) -> R {
        loop {
            if let Some(result) = self.try_judging(entries, &mut work) {
                return result;
            }
        }
    }
}

type Comparison<T> = Rule<dyn Fn(&T, &T) -> Ordering>;

/// Compares indices of entries.
pub(super) struct Judge<'a, T> {
    sorters: Vec<(&'a Comparison<T>, bool)>,
    last_asked: Cell<usize>,
    entries: &'a Entries<T>,
    leading: &'a [Held<T>],
}

impl<T> Judge<'_, T> {
    /// Equal values keep the order of the list.
    #[inline]
    pub fn compare(&self, a: u32, b: u32) -> Ordering {
        let value = |index: usize| {
            &***self
                .leading
                .get(index)
                .unwrap_or_else(|| &self.entries[index])
        };
        for (nth, (sorter, reversed)) in self.sorters.iter().enumerate() {
            self.last_asked.set(nth);
            let order = (sorter.function)(value(a as usize), value(b as usize));
            if order.is_ne() {
                return if *reversed { order.reverse() } else { order };
            }
        }
        a.cmp(&b)
    }

    /// Where `index` belongs among `indices`.
    pub fn place(&self, indices: &[u32], index: u32) -> usize {
        indices.partition_point(|&other| self.compare(other, index).is_lt())
    }

    /// Where `index` is. An item that has changed in place may be anywhere.
    pub fn find(&self, indices: &[u32], index: u32) -> Option<usize> {
        let likely = Some(self.place(indices, index));
        let found = likely.filter(|&place| indices.get(place) == Some(&index));
        found.or_else(|| indices.iter().position(|&other| other == index))
    }

    /// Where the index at `from` belongs among the others.
    pub fn new_place(&self, indices: &[u32], from: usize) -> usize {
        let (before, index, after) = (&indices[..from], indices[from], &indices[from + 1..]);
        let is =
            |other: Option<&u32>, order| other.is_some_and(|&it| self.compare(it, index) == order);
        if is(before.last(), Ordering::Greater) {
            self.place(before, index)
        } else if is(after.first(), Ordering::Less) {
            from + self.place(after, index)
        } else {
            from
        }
    }
}

//! A list's items as one listing knows them, which may be some changes behind.
//!
//! Mostly that is the list's own vector, and the few items that it has just lost. A listing has a
//! copy only after it has fallen further behind.

use super::change::Change;
use super::held::Held;
use std::cell::RefCell;
use std::mem;
use std::ops::{Index, Range};
use std::rc::{Rc, Weak};

/// A copy is free until one of its owners makes a change.
pub(super) type Items<T> = Rc<Vec<Held<T>>>;

/// `items`, with `kept` in place of those that are `unseen`.
pub(super) struct Entries<T> {
    items: Items<T>,
    unseen: Range<usize>,
    kept: Vec<Held<T>>,
}

impl<T> Entries<T> {
    pub fn len(&self) -> usize {
        self.items.len() - self.unseen.len() + self.kept.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Held<T>> {
        let later = &self.items[self.unseen.end..];
        self.leading().iter().chain(&self.kept).chain(later)
    }

    /// Mostly all of them, and quicker to index.
    pub fn leading(&self) -> &[Held<T>] {
        &self.items[..self.unseen.start]
    }

    fn is_just(&self, items: &Items<T>) -> bool {
        Rc::ptr_eq(&self.items, items) && self.unseen.is_empty() && self.kept.is_empty()
    }

    /// Makes a change that the list has announced, and returns the items that it removes.
    pub fn apply(&mut self, change: Change, added: Vec<Held<T>>) -> Vec<Held<T>> {
        let is_the_unseen = change.added_range() == self.unseen
            && change.removed == self.kept.len()
            && self.items[self.unseen.clone()] == added;
        let removed = if is_the_unseen {
            mem::take(&mut self.kept)
        } else {
            let items = Rc::make_mut(&mut self.items);
            items.splice(self.unseen.clone(), self.kept.drain(..));
            change.apply(items, added)
        };
        self.unseen = self.items.len()..self.items.len();
        removed
    }

    /// After [`apply`](Self::apply), puts an item that has left the list behind all the others.
    pub fn keep(&mut self, leaving: Held<T>) {
        self.kept.push(leaving);
    }

    pub fn take_kept(&mut self) -> Vec<Held<T>> {
        mem::take(&mut self.kept)
    }

    /// Gives up its own copy if the list's `items` are the same.
    pub fn share(&mut self, items: &Items<T>) {
        if !Rc::ptr_eq(items, &self.items) && **items == *self.items {
            self.items = items.clone();
        }
    }
}

impl<T> Index<usize> for Entries<T> {
    type Output = Held<T>;

    #[inline]
    fn index(&self, index: usize) -> &Held<T> {
        let Some(offset) = index.checked_sub(self.unseen.start) else {
            return &self.items[index];
        };
        let later = || &self.items[self.unseen.end + offset - self.kept.len()];
        self.kept.get(offset).unwrap_or_else(later)
    }
}

/// The entries of all the listings of one list.
pub(super) struct Sharers<T>(RefCell<Vec<Weak<RefCell<Entries<T>>>>>);

impl<T> Sharers<T> {
    pub fn new() -> Self {
        Self(RefCell::default())
    }

    /// Entries that have seen none of the `items` yet.
    pub fn add(&self, items: &Items<T>) -> Rc<RefCell<Entries<T>>> {
        let entries = Rc::new(RefCell::new(Entries {
            items: items.clone(),
            unseen: 0..items.len(),
            kept: Vec::new(),
        }));
        let mut all = self.0.borrow_mut();
        all.retain(|it| it.strong_count() > 0);
        all.push(Rc::downgrade(&entries));
        entries
    }

    /// Changes `items` in place, although listings share them. Those see no change yet.
    pub fn apply(&self, change: Change, items: &mut Items<T>, added: Vec<Held<T>>) -> Vec<Held<T>> {
        let all = Vec::from_iter(self.0.borrow().iter().filter_map(Weak::upgrade));
        let idle = all.iter().filter_map(|it| it.try_borrow_mut().ok());
        let mut in_step = Vec::from_iter(idle.filter(|it| it.is_just(items)));
        in_step.iter_mut().for_each(|it| it.items = Rc::default());
        let removed = change.apply(Rc::make_mut(items), added);
        for entries in &mut in_step {
            **entries = Entries {
                items: items.clone(),
                unseen: change.added_range(),
                kept: removed.clone(),
            };
        }
        removed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(entries: &RefCell<Entries<u32>>) -> Vec<u32> {
        let entries = entries.borrow();
        let by_index = Vec::from_iter((0..entries.len()).map(|index| **entries[index]));
        assert_eq!(Vec::from_iter(entries.iter().map(|it| ***it)), by_index);
        by_index
    }

    #[test]
    fn a_listing_copies_the_items_only_when_it_is_two_changes_behind() {
        let (sharers, mut items) = (Sharers::new(), Rc::new([1, 2, 3].map(Held::from).to_vec()));
        let [prompt, late] = [(); 2].map(|()| sharers.add(&items));
        for entries in [&prompt, &late] {
            (entries.borrow_mut()).apply(Change::of(0..0, 3), items.to_vec());
        }
        let first = (Change::of(1..2, 2), [7, 8].map(Held::from).to_vec());
        let vector = Rc::as_ptr(&items);
        sharers.apply(first.0, &mut items, first.1.clone());
        assert_eq!(values(&prompt), [1, 2, 3]);
        prompt.borrow_mut().apply(first.0, first.1.clone());
        assert_eq!(values(&prompt), [1, 7, 8, 3]);
        assert!(prompt.borrow().is_just(&items) && Rc::as_ptr(&items) == vector);

        let second = Change::of(0..1, 0);
        sharers.apply(second, &mut items, Vec::new());
        assert_eq!(values(&late), [1, 2, 3]);
        late.borrow_mut().apply(first.0, first.1);
        late.borrow_mut().apply(second, Vec::new());
        assert_eq!(values(&late), [7, 8, 3]);
        assert!(!late.borrow().is_just(&items));
        late.borrow_mut().share(&items);
        assert!(late.borrow().is_just(&items));
    }
}

//! Keeps what a listing shows in step with its list and its rules, one job at a time.

use super::List;
use super::arrangement::Arrangement;
use super::entries::Entries;
use super::identity::Identities;
use super::item::Item;
use super::model::{Arranged, Model};
use super::order::Order;
use super::untyped::Untyped;
use crate::state::{Effect, Phase, Source, batch};
use gtk::glib;
use gtk::prelude::*;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::{Rc, Weak};

type Job<T> = Box<dyn FnOnce(&Follower<T>)>;

/// Only a job changes these fields. It borrows none but `arrangement` mutably while the
/// application's code runs, so that a filter, a sorter or a handler may read the listing.
pub(super) struct Follower<T: 'static> {
    pub list: List<T>,
    /// During a job, the items that have left the list and are still shown come after the others.
    pub entries: Rc<RefCell<Entries<T>>>,
    /// Indices of `entries`, as GTK knows them.
    pub shown: RefCell<Vec<u32>>,
    pub order: RefCell<Order<T>>,
    pub arrangement: RefCell<Arrangement<T>>,
    /// The number of items that will be shown once they are sorted.
    pub waiting: Cell<u32>,
    /// It owns this struct, and the selections own it.
    pub model: glib::WeakRef<Model>,
    pub selection: glib::WeakRef<gtk::SelectionModel>,
    pub changes: Source,
    pub filtering: Effect,
    pub sorting: Effect,
    pub this: Weak<Self>,
    /// A handler that hears of one change may ask for another, which waits its turn here.
    jobs: RefCell<VecDeque<Job<T>>>,
    once_settled: RefCell<VecDeque<Box<dyn FnOnce()>>>,
    working: Cell<bool>,
    listener: Cell<Option<glib::SignalHandlerId>>,
}

impl<T> Follower<T> {
    /// Follows `list` for as long as the model lives.
    pub fn start(list: &List<T>) -> (Rc<Self>, Model) {
        let follower = Rc::new_cyclic(|this| Self {
            list: list.clone(),
            entries: list.store().sharers.add(&list.store().visible_items()),
            shown: RefCell::default(),
            order: RefCell::new(Order::NONE),
            arrangement: RefCell::new(Arrangement::new()),
            waiting: Cell::new(0),
            model: glib::WeakRef::new(),
            selection: glib::WeakRef::new(),
            changes: Source::default(),
            filtering: Self::effect("a listing's filter", this, Self::filter_again),
            sorting: Self::effect("a listing's sorter", this, Self::sort_again),
            this: this.clone(),
            jobs: RefCell::default(),
            once_settled: RefCell::default(),
            working: Cell::new(false),
            listener: Cell::new(None),
        });
        let model = Model::new(follower.clone());
        follower.model.set(Some(&model));
        let weak = Rc::downgrade(&follower);
        let listener = list.connect_items_changed(move |_, position, removed, added| {
            if let Some(follower) = weak.upgrade() {
                follower.follow(position as usize, removed as usize, added as usize);
            }
        });
        follower.listener.set(Some(listener));
        follower.follow(0, 0, list.n_items() as usize);
        (follower, model)
    }

    fn effect(name: &'static str, this: &Weak<Self>, job: fn(&Self)) -> Effect {
        let (runner, waker) = (this.clone(), this.clone());
        let effect = Effect::new(name, Phase::Arrange, move |_| {
            runner.upgrade().inspect(|this| this.run(job));
        });
        // A computed value that is asked for before the effect's turn must not pass for fresh.
        effect.on_wake(move |is_first| {
            let this = waker.upgrade().filter(|_| is_first)?;
            this.changes.changed();
            None
        });
        effect
    }

    fn follow(&self, position: usize, removed: usize, added: usize) {
        let added = self.list.store().visible_items()[position..][..added].to_vec();
        self.run(move |this| this.splice(position..position + removed, added));
    }

    /// Applies what the rules have yet to hear of, and makes the caller follow the listing.
    pub fn read(&self) {
        self.catch_up();
        self.changes.read();
    }

    pub fn catch_up(&self) {
        self.filtering.catch_up();
        self.sorting.catch_up();
    }

    pub fn run(&self, job: impl FnOnce(&Self) + 'static) {
        self.jobs.borrow_mut().push_back(Box::new(job));
        if self.working.replace(true) {
            return;
        }
        batch(|| {
            // Handlers see the selection once it has come to rest.
            let frozen = self.selection.upgrade().map(|it| it.freeze_notify());
            let next = || self.jobs.borrow_mut().pop_front();
            std::iter::from_fn(next).for_each(|job| job(self));
            self.working.set(false);
            drop(frozen);
            let next = || self.once_settled.borrow_mut().pop_front();
            std::iter::from_fn(next).for_each(|job| job());
        });
    }

    pub fn share_entries(&self) {
        self.entries.borrow_mut().share(&self.list.store().items());
    }

    pub fn identities(&self) -> &Rc<Identities> {
        &self.list.store().identities
    }

    pub fn value(&self, index: u32) -> Rc<T> {
        Rc::clone(&self.entries.borrow()[index as usize])
    }

    pub fn values(&self, places: impl Iterator<Item = usize>) -> Vec<Rc<T>> {
        let (entries, shown) = (self.entries.borrow(), self.shown.borrow());
        let indices = places.filter_map(|place| shown.get(place));
        Vec::from_iter(indices.map(|&index| Rc::clone(&entries[index as usize])))
    }

    /// The places of the shown items that belong in one section with `item`.
    pub fn section_of(&self, item: &T) -> Range<usize> {
        let (entries, shown) = (self.entries.borrow(), self.shown.borrow());
        let sections = self.order.borrow().sections.clone();
        let found = sections.and_then(|it| {
            let side = |&index: &u32| (it.function)(&entries[index as usize], item);
            it.callback.run(|| {
                let start = shown.partition_point(|index| side(index).is_lt());
                Some(start..start + shown[start..].partition_point(|index| side(index).is_eq()))
            })
        });
        found.unwrap_or(0..shown.len())
    }
}

impl<T> Untyped for Follower<T> {
    fn len(&self) -> usize {
        self.shown.borrow().len()
    }

    fn item(&self, place: usize) -> Option<Item> {
        let index = *self.shown.borrow().get(place)?;
        Some(Item::of(
            self.value(index),
            index as usize,
            self.identities(),
        ))
    }
}

impl<T> Arranged for Follower<T> {
    fn section(&self, place: usize) -> Option<Range<usize>> {
        let item = self.values([place].into_iter()).pop()?;
        let section = Some(self.section_of(&item));
        // An item that has changed in place is out of order until it is refreshed.
        (section.filter(|it| it.contains(&place))).or(Some(place..place + 1))
    }

    fn once_settled(&self, job: Box<dyn FnOnce()>) {
        match self.working.get() {
            true => self.once_settled.borrow_mut().push_back(job),
            false => job(),
        }
    }

    fn is_settled(&self) -> bool {
        !self.working.get()
    }
}

impl<T> Drop for Follower<T> {
    fn drop(&mut self) {
        if let Some(listener) = self.listener.take() {
            self.list.disconnect(listener);
        }
    }
}

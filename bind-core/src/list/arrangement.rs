//! The jobs that apply a listing's filter and order to all of its items.

use super::follower::Follower;
use super::merge_sort::MergeSort;
use super::order::{Filter, Judge, Order};
use super::showing::Manner;
use gtk::glib;
use std::time::{Duration, Instant};

/// Up to this many items are sorted well within a frame.
pub(super) const SORTED_AT_ONCE: usize = 5_000;
const SORTING_BETWEEN_FRAMES: Duration = Duration::from_millis(4);

pub(super) struct Arrangement<T> {
    filter: Option<Filter<T>>,
    /// For each item of the list, whether the filter admits it.
    pub matches: Vec<bool>,
    /// Every index of the list, in order.
    pub sorted: Vec<u32>,
    /// While this is under way, `sorted` is out of order and what is shown stays.
    sort: Option<(MergeSort, Manner)>,
    is_planned: bool,
}

impl<T> Arrangement<T> {
    pub fn new() -> Self {
        Self {
            filter: None,
            matches: Vec::new(),
            sorted: Vec::new(),
            sort: None,
            is_planned: false,
        }
    }
}

impl<T> Follower<T> {
    pub fn set_filter(&self, filter: Filter<T>) {
        let _earlier = self.arrangement.borrow_mut().filter.replace(filter);
        self.filter_again();
    }

    pub fn filter_again(&self) {
        if let Some(filter) = &self.arrangement.borrow().filter {
            filter.callback.try_again();
        }
        let count = self.arrangement.borrow().matches.len();
        self.filtering.follow(|| self.filter(0..count as u32));
        if !self.finish_sorting() {
            self.show_matches(Manner::InPlace);
        }
    }

    pub fn filter(&self, indices: impl Iterator<Item = u32> + Clone) {
        let Arrangement {
            filter, matches, ..
        } = &mut *self.arrangement.borrow_mut();
        let entries = self.entries.borrow();
        let indices = indices.map(|index| index as usize);
        let judged = filter.as_ref().and_then(|filter| {
            let judge = |index: usize| matches[index] = (filter.function)(&entries[index]);
            let judge_all = || indices.clone().for_each(judge);
            filter.callback.run(|| {
                self.filtering.follow_more(judge_all);
                Some(())
            })
        });
        if judged.is_none() {
            indices.for_each(|index| matches[index] = true);
        }
    }

    /// `change` returns what it has replaced, which goes once the order is not borrowed.
    pub fn set_order<R>(&self, manner: Manner, change: impl FnOnce(&mut Order<T>) -> R) {
        let _replaced = change(&mut self.order.borrow_mut());
        self.sort_afresh(manner);
    }

    pub fn sort_again(&self) {
        let order = self.order.borrow();
        order.sorters().for_each(|it| it.0.callback.try_again());
        let manner = match order.sections {
            Some(_) => Manner::NewSections,
            None => Manner::InPlace,
        };
        drop(order);
        self.sort_afresh(manner);
    }

    fn sort_afresh(&self, manner: Manner) {
        self.sorting.follow(|| {});
        // GTK may ask for a section at any time, and then the items must be in their order.
        if self.entries.borrow().len() > SORTED_AT_ONCE && manner != Manner::NewSections {
            self.start_sorting(manner);
        } else {
            self.sort(manner);
        }
    }

    pub fn judging<R>(&self, work: impl FnMut(&Judge<'_, T>) -> R) -> R {
        let (order, entries) = (self.order.borrow(), self.entries.borrow());
        self.sorting.follow_more(|| order.judging(&entries, work))
    }

    pub fn sort(&self, manner: Manner) {
        let mut arrangement = self.arrangement.borrow_mut();
        arrangement.sort = None;
        self.judging(|judge| arrangement.sorted.sort_by(|&a, &b| judge.compare(a, b)));
        drop(arrangement);
        self.show_matches(manner);
    }

    pub fn start_sorting(&self, manner: Manner) {
        let mut arrangement = self.arrangement.borrow_mut();
        let matching = arrangement.matches.iter().filter(|it| **it).count();
        let waiting = (matching - self.shown.borrow().len()) as u32;
        arrangement.sort = Some((MergeSort::new(arrangement.sorted.len()), manner));
        drop(arrangement);
        if self.waiting.replace(waiting) != waiting {
            self.changes.changed();
        }
        self.plan_sorting();
    }

    fn plan_sorting(&self) {
        if std::mem::replace(&mut self.arrangement.borrow_mut().is_planned, true) {
            return;
        }
        let this = self.this.clone();
        glib::idle_add_local_once(move || {
            let Some(this) = this.upgrade() else { return };
            let deadline = Instant::now() + SORTING_BETWEEN_FRAMES;
            this.run(move |this| {
                this.arrangement.borrow_mut().is_planned = false;
                this.go_on_sorting(|| Instant::now() >= deadline);
            });
        });
    }

    /// Whether a sort was under way.
    pub fn finish_sorting(&self) -> bool {
        self.go_on_sorting(|| false).is_some()
    }

    /// Goes on with a sort that is under way, until it ends or it is time to `pause`.
    fn go_on_sorting(&self, pause: impl Fn() -> bool) -> Option<()> {
        let (mut sort, manner) = self.arrangement.borrow_mut().sort.take()?;
        let advance = |judge: &Judge<'_, T>| loop {
            let sorted = sort.advance(|&a, &b| judge.compare(a, b));
            if sorted.is_some() || pause() {
                break sorted;
            }
        };
        let judge = || (self.order.borrow()).try_judging(&self.entries.borrow(), advance);
        match self.sorting.follow_more(judge) {
            Some(Some(sorted)) => {
                // Showing needs as much room again, and can have this.
                drop(sort);
                self.arrangement.borrow_mut().sorted = sorted;
                self.show_matches(manner);
            }
            Some(None) => {
                self.arrangement.borrow_mut().sort = Some((sort, manner));
                self.plan_sorting();
            }
            None => self.sort(manner),
        }
        Some(())
    }

    pub fn show_matches(&self, manner: Manner) {
        let arrangement = self.arrangement.borrow();
        // Without a branch, which a processor could not predict.
        let (mut shown, mut count) = (arrangement.sorted.clone(), 0);
        for &index in &arrangement.sorted {
            shown[count] = index;
            count += usize::from(arrangement.matches[index as usize]);
        }
        drop(arrangement);
        self.waiting.set(0);
        self.show(&shown[..count], manner);
        self.share_entries();
    }
}

//! Which values a listing shows, and in what order. It works on the Rust values alone.

use super::callback::Callback;
use super::held::Held;
use super::item::Slot;
use super::merge_sort::MergeSort;
use super::typed::value_of;
use std::cmp::Ordering;
use std::ops::Range;
use std::rc::Rc;

/// Up to this many items are placed one by one, which leaves the other rows alone.
const FEW: usize = 32;
/// Up to this many items are sorted well within a frame.
const SORTED_AT_ONCE: usize = 5_000;

pub(super) struct Rule<F: ?Sized> {
    pub callback: Callback,
    pub function: Box<F>,
}

pub(super) type Order<T> = Rule<dyn Fn(&T, &T) -> Ordering>;
pub(super) type Filter<T> = Rule<dyn Fn(&T) -> bool>;

/// A change to what is shown.
pub(super) enum Step {
    Remove(usize),
    Insert(usize, Slot),
    Edit(usize, Slot),
    ReplaceAll(Vec<Slot>),
}

struct Entry<T> {
    id: u64,
    value: Held<T>,
    matches: bool,
}

pub(super) struct Arrangement<T> {
    order: Option<Order<T>>,
    filter: Option<Filter<T>>,
    /// A copy of the list, which may be some changes ahead.
    entries: Vec<Entry<T>>,
    /// Every index of `entries`, in order.
    sorted: Vec<usize>,
    /// Those that match the filter.
    shown: Vec<usize>,
    /// While this is under way, `sorted` is out of order and `shown` is as it was before.
    sorting: Option<MergeSort>,
    /// How many matching entries that sort will add to `shown`.
    waiting: usize,
}

impl<T: 'static> Arrangement<T> {
    pub fn new() -> Self {
        Self {
            order: None,
            filter: None,
            entries: Vec::new(),
            sorted: Vec::new(),
            shown: Vec::new(),
            sorting: None,
            waiting: 0,
        }
    }

    pub fn set_order(&mut self, order: Order<T>) -> Vec<Step> {
        self.order = Some(order);
        if self.entries.len() > SORTED_AT_ONCE {
            self.start_sorting();
            return Vec::new();
        }
        self.sort();
        self.show_afresh()
    }

    pub fn is_sorting(&self) -> bool {
        self.sorting.is_some()
    }

    /// How many items match the filter, and are waiting for the sort to end.
    pub fn waiting(&self) -> usize {
        self.sorting.as_ref().map_or(0, |_| self.waiting)
    }

    fn start_sorting(&mut self) {
        let matching = self.entries.iter().filter(|it| it.matches).count();
        self.waiting = matching - self.shown.len();
        self.sorting = Some(MergeSort::new(self.sorted.clone()));
    }

    pub fn finish_sorting(&mut self) -> Vec<Step> {
        self.go_on_sorting(|| false)
    }

    /// Goes on with a sort that is under way, until it ends or it is time to `pause`.
    pub fn go_on_sorting(&mut self, pause: impl Fn() -> bool) -> Vec<Step> {
        let (Some(sorting), Some(order)) = (&mut self.sorting, &self.order) else {
            return Vec::new();
        };
        let compare = |&a: &usize, &b: &usize| order.compare(&self.entries, a, b);
        self.sorted = loop {
            match order.callback.run(|| Some(sorting.advance(compare))) {
                Some(Some(sorted)) => break sorted,
                Some(None) if pause() => return Vec::new(),
                Some(None) => {}
                None => break (0..self.entries.len()).collect(),
            }
        };
        self.sorting = None;
        self.show_afresh()
    }

    pub fn set_filter(&mut self, filter: Filter<T>) -> Vec<Step> {
        self.finish_sorting();
        for entry in &mut self.entries {
            entry.matches = filter.admits(&entry.value);
        }
        self.filter = Some(filter);
        self.show_afresh()
    }

    /// Follows a change of the list.
    pub fn splice(&mut self, removed: Range<usize>, added: &[Slot]) -> Vec<Step> {
        let mut steps = self.finish_sorting();
        let new = removed.start..removed.start + added.len();
        let is_edit = matches!((&self.entries[removed.clone()], added), ([a], [b]) if a.id == b.id);
        let entries = added.iter().map(|slot| {
            let value = Held::new(value_of(slot));
            let matches = self.filter.as_ref().is_none_or(|it| it.admits(&value));
            let id = slot.id;
            Entry { id, value, matches }
        });
        let any_follow = removed.start < self.entries.len();
        self.entries.splice(removed.clone(), entries);

        if any_follow {
            let places = self.shown.iter().enumerate().rev();
            let gone = places.filter(|(_, index)| removed.contains(index));
            steps.extend(gone.map(|(place, _)| Step::Remove(place)));
            renumber(&mut self.sorted, &removed, new.len());
            renumber(&mut self.shown, &removed, new.len());
        }
        if removed.len() + new.len() > FEW {
            self.sorted.extend(new);
            // Items that were removed must not stay on show meanwhile.
            if self.order.is_some() && added.len() > SORTED_AT_ONCE && removed.is_empty() {
                self.start_sorting();
                return steps;
            }
            self.sort();
            return self.show_afresh();
        }
        steps.extend(new.filter_map(|index| self.insert(index)));
        match &steps[..] {
            [Step::Remove(from), Step::Insert(to, slot)] if is_edit && from == to => {
                vec![Step::Edit(*to, slot.clone())]
            }
            _ => steps,
        }
    }

    fn insert(&mut self, index: usize) -> Option<Step> {
        self.sorted
            .insert(self.place_in(&self.sorted, index), index);
        self.entries[index].matches.then(|| {
            let place = self.place_in(&self.shown, index);
            self.shown.insert(place, index);
            Step::Insert(place, self.slot(index))
        })
    }

    fn place_in(&self, indices: &[usize], index: usize) -> usize {
        let by_rule = self.order.as_ref().and_then(|order| {
            let before = |&other: &usize| order.compare(&self.entries, other, index).is_lt();
            order.callback.run(|| Some(indices.partition_point(before)))
        });
        by_rule.unwrap_or_else(|| indices.partition_point(|&other| other < index))
    }

    fn sort(&mut self) {
        let by_rule = self.order.as_ref().and_then(|order| {
            let compare = |&a: &usize, &b: &usize| order.compare(&self.entries, a, b);
            order.callback.run(|| {
                self.sorted.sort_by(compare);
                Some(())
            })
        });
        if by_rule.is_none() {
            self.sorted.sort_unstable();
        }
    }

    fn show_afresh(&mut self) -> Vec<Step> {
        let sorted = self.sorted.iter().copied();
        self.shown = sorted.filter(|&it| self.entries[it].matches).collect();
        let slots = self.shown.iter().map(|&index| self.slot(index));
        vec![Step::ReplaceAll(slots.collect())]
    }

    fn slot(&self, index: usize) -> Slot {
        let Entry { id, value, .. } = &self.entries[index];
        Slot::new(*id, Rc::<T>::clone(value))
    }
}

/// Drops the indices that were `removed`, and moves the later ones behind the `added` ones.
fn renumber(indices: &mut Vec<usize>, removed: &Range<usize>, added: usize) {
    indices.retain(|index| !removed.contains(index));
    for index in indices.iter_mut().filter(|index| **index >= removed.end) {
        *index = *index - removed.len() + added;
    }
}

impl<T> Order<T> {
    /// Equal values keep the order of the list.
    fn compare(&self, entries: &[Entry<T>], a: usize, b: usize) -> Ordering {
        (self.function)(&entries[a].value, &entries[b].value).then(a.cmp(&b))
    }
}

impl<T> Filter<T> {
    fn admits(&self, value: &T) -> bool {
        let matches = self.callback.run(|| Some((self.function)(value)));
        matches.unwrap_or(true)
    }
}

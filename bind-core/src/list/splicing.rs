//! The job that follows one change of a listing's list.

use super::addresses::{AddressMap, address};
use super::arrangement::SORTED_AT_ONCE;
use super::change::Change;
use super::follower::Follower;
use super::held::Held;
use super::item::Item;
use super::showing::Manner;
use gtk::prelude::*;
use std::ops::Range;

/// Up to this many items come or go one by one, which needs no pass over all the others.
const FEW: usize = 32;

impl<T> Follower<T> {
    pub fn splice(&self, removed: Range<usize>, added: Vec<Held<T>>) {
        self.finish_sorting();
        let key = |value: &Held<T>| self.identities().key(address(value));
        let is_one_for_one = removed.len() == 1 && added.len() == 1;
        if is_one_for_one && key(&self.entries.borrow()[removed.start]) == key(&added[0]) {
            return self.edit(removed.start as u32, added);
        }
        let count = self.entries.borrow().len() - removed.len() + added.len();
        let (fresh, is_in_order) = self.take_over(removed, added, count);
        self.filter(fresh.iter().copied());
        let leaving = self.entries.borrow().len() - count;

        if is_in_order && fresh.len() + leaving <= FEW {
            if leaving > 0 {
                self.hide_from(count as u32);
            }
            fresh.into_iter().for_each(|index| self.insert(index));
        } else {
            let is_long = fresh.len() > SORTED_AT_ONCE;
            self.arrangement.borrow_mut().sorted.extend(fresh);
            let has_order = self.order.borrow().sorters().next().is_some();
            // Items that were removed must not stay on show meanwhile.
            if has_order && is_long && leaving == 0 && is_in_order {
                self.start_sorting(Manner::InPlace);
            } else {
                self.sort(Manner::InPlace);
            }
        }
        if leaving > 0 {
            let _left = self.entries.borrow_mut().take_kept();
        }
        self.share_entries();
    }

    /// Puts `added` among the entries, and those that leave behind the `count` that the list has
    /// now. Returns the indices of the new items, and whether the others have kept their order.
    fn take_over(
        &self,
        removed: Range<usize>,
        added: Vec<Held<T>>,
        count: usize,
    ) -> (Vec<u32>, bool) {
        let (start, length) = (removed.start, added.len());
        let (mut entries, mut arrangement) =
            (self.entries.borrow_mut(), self.arrangement.borrow_mut());
        let any_follow = start < entries.len();
        let change = Change::of(removed.clone(), length);
        let old = entries.apply(change, added);
        let matched = change.apply(&mut arrangement.matches, vec![true; length]);

        // A change that spans scattered items names those between them too.
        let candidates = (start..start + length).filter(|_| !old.is_empty());
        let by_address = AddressMap::from_iter(candidates.map(|it| (address(&entries[it]), it)));
        let (mut is_fresh, mut new_indices) = (vec![true; length], Vec::with_capacity(old.len()));
        for (entry, matched) in old.into_iter().zip(matched) {
            let same = by_address.get(&address(&entry)).copied();
            new_indices.push(same.unwrap_or(entries.len()) as u32);
            match same {
                Some(index) => {
                    (is_fresh[index - start], arrangement.matches[index]) = (false, matched)
                }
                None => entries.keep(entry),
            }
        }
        if any_follow {
            let shown = &mut *self.shown.borrow_mut();
            for indices in [&mut arrangement.sorted, shown] {
                renumber(indices, &removed, &new_indices, length);
            }
            if entries.len() > count {
                arrangement.sorted.retain(|&index| (index as usize) < count);
            }
        }
        let mut fresh = Vec::from_iter(start as u32..(start + length) as u32);
        fresh.retain(|&index| is_fresh[index as usize - start]);
        let staying = new_indices.iter().filter(|&&it| (it as usize) < count);
        (fresh, staying.is_sorted())
    }

    fn hide_from(&self, first_gone: u32) {
        let shown = self.shown.borrow();
        let places = Vec::from_iter((0..shown.len()).filter(|&place| shown[place] >= first_gone));
        drop(shown);
        for place in places.into_iter().rev() {
            self.replace(place..place + 1, &[]);
        }
    }

    fn insert(&self, index: u32) {
        let mut arrangement = self.arrangement.borrow_mut();
        let place = self.judging(|judge| judge.place(&arrangement.sorted, index));
        arrangement.sorted.insert(place, index);
        let matches = arrangement.matches[index as usize];
        drop(arrangement);
        if matches {
            self.reveal(index);
        }
    }

    fn reveal(&self, index: u32) -> usize {
        let place = self.judging(|judge| judge.place(&self.shown.borrow(), index));
        self.replace(place..place, &[index]);
        place
    }

    /// Finds the item by its old value, so that editing all of them takes no quadratic time.
    fn edit(&self, index: u32, new: Vec<Held<T>>) {
        let (rank, place) = self.judging(|judge| {
            let (arrangement, shown) = (self.arrangement.borrow(), self.shown.borrow());
            let is_shown = arrangement.matches[index as usize];
            let place = is_shown.then(|| judge.find(&shown, index)).flatten();
            (judge.find(&arrangement.sorted, index), place)
        });
        let _old = (self.entries.borrow_mut()).apply(Change::edit(index as usize), new);
        Item::bring_up_to_date(self.value(index), self.identities());
        self.filter(index..=index);

        let mut arrangement = self.arrangement.borrow_mut();
        let from = rank.expect("every item has a rank");
        let to = self.judging(|judge| judge.new_place(&arrangement.sorted, from));
        match to < from {
            true => arrangement.sorted[to..=from].rotate_right(1),
            false => arrangement.sorted[from..=to].rotate_left(1),
        }
        let matches = arrangement.matches[index as usize];
        drop(arrangement);

        let stays = |at| self.judging(|judge| judge.new_place(&self.shown.borrow(), at)) == at;
        match place {
            Some(place) if matches && stays(place) => self.replace(place..place + 1, &[index]),
            Some(place) => {
                let selection = self.selection.upgrade();
                let selection = selection.filter(|it| it.is_selected(place as u32));
                self.replace(place..place + 1, &[]);
                if let (Some(place), Some(selection)) =
                    (matches.then(|| self.reveal(index)), selection)
                {
                    selection.select_item(place as u32, false);
                }
            }
            None if matches => _ = self.reveal(index),
            None => {}
        }
    }
}

/// Gives the indices that were `removed` their new ones, and moves the later ones behind the `added`.
fn renumber(indices: &mut [u32], removed: &Range<usize>, new: &[u32], added: usize) {
    let (start, end) = (removed.start as u32, removed.end as u32);
    for index in indices {
        if *index >= end {
            *index = *index - end + start + added as u32;
        } else if *index >= start {
            *index = new[(*index - start) as usize];
        }
    }
}

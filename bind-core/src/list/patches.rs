//! Splits a large change into signals that are cheap for a list view.
//!
//! When one signal removes an item that has a row or is selected, GTK looks for it among all that
//! is added, and so makes an object for each. The long stretches between such items therefore get
//! signals of their own.

use super::change::Change;
use std::ops::Range;

/// GTK looks through this many items well within a frame.
pub(super) const SEARCHED: usize = 1_000;

pub(super) struct Patch {
    pub old: Range<usize>,
    pub new: Range<usize>,
}

/// Turns `old` into `new`, which are lists of indices below `count`, when applied from the last.
/// An index of `held` that stays is outside every patch, or among the first [`SEARCHED`] of one.
pub(super) fn patches(old: &[u32], new: &[u32], held: &[u32], count: usize) -> Vec<Patch> {
    let staying = staying(old, new, held, count);
    let mut patches: Vec<Patch> = Vec::new();
    let (mut old_start, mut new_start) = (0, 0);
    for (old_end, new_end) in staying.into_iter().chain([(old.len(), new.len())]) {
        let gap = Change::between(&old[old_start..old_end], &new[new_start..new_end]);
        let (from, to) = (old_start + gap.position, new_start + gap.position);
        let (old, new) = (from..from + gap.removed, to..to + gap.added);
        match patches.last_mut() {
            _ if gap.is_empty() => {}
            Some(last) if to - last.new.start <= SEARCHED => {
                (last.old.end, last.new.end) = (old.end, new.end);
            }
            _ => patches.push(Patch { old, new }),
        }
        (old_start, new_start) = (old_end + 1, new_end + 1);
    }
    patches
}

/// The old and new positions of as many of `held` as keep their order.
fn staying(old: &[u32], new: &[u32], held: &[u32], count: usize) -> Vec<(usize, usize)> {
    let mut old_places = vec![None; held.len()];
    for (place, nth) in places_of(held, old, count) {
        old_places[nth] = Some(place);
    }
    let in_both = places_of(held, new, count).into_iter();
    let in_both = in_both.filter_map(|(place, nth)| Some((old_places[nth]?, place)));
    longest_rise(&Vec::from_iter(in_both))
}

/// For each of `wanted` that is in `shown`: its place there, and which of `wanted` it is.
/// `wanted` is in ascending order.
pub(super) fn places_of(wanted: &[u32], shown: &[u32], count: usize) -> Vec<(usize, usize)> {
    if wanted.is_empty() {
        return Vec::new();
    }
    let mut is_wanted = vec![false; count];
    for &index in wanted {
        is_wanted[index as usize] = true;
    }
    let found = (shown.iter().enumerate()).filter(|(_, index)| is_wanted[**index as usize]);
    let found = found.filter_map(|(place, index)| Some((place, wanted.binary_search(index).ok()?)));
    found.collect()
}

/// The longest selection of `pairs`, in their order, whose first numbers rise.
pub(crate) fn longest_rise(pairs: &[(usize, usize)]) -> Vec<(usize, usize)> {
    // For each length, the pair that ends the lowest rise of that length.
    let mut ends: Vec<usize> = Vec::new();
    let mut before = Vec::with_capacity(pairs.len());
    for (index, pair) in pairs.iter().enumerate() {
        let length = ends.partition_point(|&end| pairs[end].0 < pair.0);
        before.push(ends[..length].last().copied());
        match ends.get_mut(length) {
            Some(end) => *end = index,
            None => ends.push(index),
        }
    }
    let backwards = std::iter::successors(ends.last().copied(), |&index| before[index]);
    let mut rise = Vec::from_iter(backwards.map(|index| pairs[index]));
    rise.reverse();
    rise
}

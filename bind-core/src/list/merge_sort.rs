//! A sort that can pause, so that frames are drawn meanwhile.

use std::cmp::Ordering;
use std::mem;
use std::ops::Range;

/// Either amount is about ten thousand comparisons.
const RUN_LENGTH: usize = 1_000;
const MERGED_AT_ONCE: usize = 10_000;

/// It sorts short runs, and then merges pairs of runs until one is left.
pub(super) struct MergeSort {
    runs: Vec<u32>,
    /// The part of `runs` that is not made of sorted runs yet.
    unsorted: Range<usize>,
    run_length: usize,
    /// What is left of the two runs that are being merged.
    left: Range<usize>,
    right: Range<usize>,
    merged: Vec<u32>,
}

impl MergeSort {
    /// Sorts the indices below `count`. Neighbours in a list tend to be neighbours in memory, so
    /// a run of them stays in the processor's cache.
    pub fn new(count: usize) -> Self {
        Self {
            runs: (0..count as u32).collect(),
            unsorted: 0..count,
            run_length: RUN_LENGTH,
            left: 0..0,
            right: 0..0,
            merged: Vec::with_capacity(count),
        }
    }

    /// Does a little of the work, and returns the result if that was the last of it.
    pub fn advance(&mut self, compare: impl Fn(&u32, &u32) -> Ordering) -> Option<Vec<u32>> {
        if !self.unsorted.is_empty() {
            let run = self.run_at(self.unsorted.start);
            self.unsorted.start = run.end;
            self.runs[run].sort_by(compare);
            return None;
        }
        for _ in 0..MERGED_AT_ONCE {
            if self.run_length >= self.runs.len() {
                return Some(mem::take(&mut self.runs));
            }
            if self.left.is_empty() || self.right.is_empty() {
                self.next_pair();
                continue;
            }
            let (a, b) = (self.runs[self.left.start], self.runs[self.right.start]);
            if compare(&a, &b).is_lt() {
                self.merged.push(a);
                self.left.start += 1;
            } else {
                self.merged.push(b);
                self.right.start += 1;
            }
        }
        None
    }

    fn run_at(&self, start: usize) -> Range<usize> {
        start..self.runs.len().min(start + self.run_length)
    }

    fn next_pair(&mut self) {
        for rest in [&self.left, &self.right] {
            self.merged.extend(&self.runs[rest.clone()]);
        }
        if self.merged.len() == self.runs.len() {
            mem::swap(&mut self.runs, &mut self.merged);
            self.merged.clear();
            self.run_length *= 2;
        }
        self.left = self.run_at(self.merged.len());
        self.right = self.run_at(self.left.end);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_sort_at_every_shape_of_runs() {
        let key = |index: &u32| (index.wrapping_mul(0x9e37_79b9) >> 24, *index);
        for count in [0, 1, 999, 1_000, 1_001, 2_000, 3_000, 4_001, 23_456] {
            let mut sort = MergeSort::new(count);
            let mut steps = std::iter::repeat_with(|| sort.advance(|a, b| key(a).cmp(&key(b))));
            let mut expected = Vec::from_iter(0..count as u32);
            expected.sort_by_key(key);
            assert_eq!(steps.find_map(|sorted| sorted), Some(expected));
        }
    }
}

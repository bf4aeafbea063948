//! A sort that can pause, so that frames are drawn meanwhile.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::mem;

/// Either amount is about ten thousand comparisons.
const RUN_LENGTH: usize = 1_000;
const MERGED_AT_ONCE: usize = 10_000;

#[derive(Default)]
pub(super) struct MergeSort {
    unsorted: Vec<u32>,
    runs: VecDeque<Vec<u32>>,
    left: VecDeque<u32>,
    right: VecDeque<u32>,
    merged: Vec<u32>,
}

impl MergeSort {
    /// Sorts the indices below `count`. Neighbours in a list tend to be neighbours in memory, so
    /// a run of them stays in the processor's cache.
    pub fn new(count: usize) -> Self {
        Self {
            unsorted: (0..count as u32).collect(),
            ..Self::default()
        }
    }

    /// Does a little of the work, and returns the result if that was the last of it.
    pub fn advance(&mut self, compare: impl Fn(&u32, &u32) -> Ordering) -> Option<Vec<u32>> {
        if !self.unsorted.is_empty() {
            let start = self.unsorted.len().saturating_sub(RUN_LENGTH);
            let mut run = self.unsorted.split_off(start);
            run.sort_by(compare);
            self.runs.push_back(run);
            return None;
        }
        for _ in 0..MERGED_AT_ONCE {
            match (self.left.front(), self.right.front()) {
                (Some(a), Some(b)) if compare(a, b).is_lt() => {
                    self.merged.extend(self.left.pop_front());
                }
                (Some(_), Some(_)) => self.merged.extend(self.right.pop_front()),
                _ => {
                    let mut run = mem::take(&mut self.merged);
                    run.extend(self.left.drain(..).chain(self.right.drain(..)));
                    let Some(left) = self.runs.pop_front() else {
                        return Some(run);
                    };
                    self.runs.push_back(run);
                    self.left = left.into();
                    self.right = self.runs.pop_front().unwrap_or_default().into();
                }
            }
        }
        None
    }
}

//! Replaces the items of a list with as few changes as their keys allow.

use super::List;
use super::change::Change;
use super::held::Held;
use crate::state::batch;
use std::collections::HashMap;
use std::hash::Hash;

impl<T: PartialEq> List<T> {
    /// Makes `items` the items of the list, such as after a new query of a database.
    ///
    /// An item whose `key` the list has already stays the same item: it keeps its row and stays
    /// selected, and is [set](Self::set) only if its value differs. So a view keeps its scroll
    /// position too. Items with equal keys are paired in order.
    ///
    /// ```
    /// let stock = bind_core::List::from_iter([("fig", 3), ("pear", 5)]);
    /// let fig = stock.get(0).unwrap();
    /// stock.replace_by_key([("plum", 1), ("fig", 4)], |item| item.0);
    /// assert_eq!(stock.position_of(&fig), Some(1));
    /// ```
    pub fn replace_by_key<K: Hash + Eq>(
        &self,
        items: impl IntoIterator<Item = T>,
        key: impl Fn(&T) -> K,
    ) {
        let (store, items) = (self.store(), Vec::from_iter(items));
        let old = store.items().clone();
        // For each key the first item that is not taken, and for each item the next with its key.
        let (mut first, mut next) = (HashMap::with_capacity(old.len()), vec![None; old.len()]);
        for (index, item) in old.iter().enumerate().rev() {
            next[index] = first.insert(key(item), Some(index)).flatten();
        }
        let (mut new, mut edits) = (Vec::with_capacity(items.len()), Vec::new());
        for item in items {
            let take = |first: &mut Option<usize>| std::mem::replace(first, next[(*first)?]);
            let taken = first.get_mut(&key(&item)).and_then(take);
            let Some(kept) = taken.map(|index| &old[index]) else {
                new.push(Held::from(item));
                continue;
            };
            if ***kept != item {
                edits.push((Held::from(item), new.len()));
            }
            new.push(kept.clone());
        }
        drop(old);
        batch(|| {
            let change = Change::between(&store.items(), &new);
            self.replace(change.removed_range(), new[change.added_range()].to_vec());
            for (value, position) in edits {
                self.edit(&new[position], value, position);
            }
        });
    }
}

//! Joins our changes with those that another program has saved meanwhile.
//!
//! A contact has no id, so an edit counts as a deletion and an addition. If both sides edit one
//! contact, both versions stay. If one edits it and the other deletes it, the edit stays.

use crate::contact::{Contact, Details};
use std::collections::HashMap;
use std::sync::Arc;

pub struct Merged {
    /// What the file is to hold.
    pub all: Vec<Arc<Contact>>,
    /// Those of `all` that only the other side had.
    pub added: Vec<Arc<Contact>>,
    /// Those of ours that the other side has deleted or edited.
    pub removed: Vec<Arc<Contact>>,
}

/// `base` is what the file held when we last read or wrote it.
pub fn merge(base: &[Arc<Contact>], ours: &[Arc<Contact>], theirs: &[Details]) -> Merged {
    // A book may hold equal contacts, so each one is counted.
    let mut counts = HashMap::<&Details, [usize; 3]>::new();
    let sides = (base.iter().map(|it| (&it.details, 0)))
        .chain(ours.iter().map(|it| (&it.details, 1)))
        .chain(theirs.iter().map(|it| (it, 2)));
    for (details, side) in sides {
        counts.entry(details).or_default()[side] += 1;
    }
    let mut places: HashMap<_, _> = (counts.into_iter())
        .map(|(details, counts)| (details, copies_to_keep(counts)))
        .collect();
    let mut take_place = |details| {
        let left = places.entry(details).or_default();
        left.checked_sub(1).map(|fewer| *left = fewer).is_some()
    };

    let (kept, removed): (Vec<_>, Vec<_>) = ours.iter().partition(|it| take_place(&it.details));
    let added = theirs.iter().filter(|it| take_place(it));
    let added: Vec<_> = added.cloned().map(Contact::new).collect();
    Merged {
        all: kept.into_iter().chain(&added).cloned().collect(),
        removed: removed.into_iter().cloned().collect(),
        added,
    }
}

/// A change that both sides have made is made once.
fn copies_to_keep([base, ours, theirs]: [usize; 3]) -> usize {
    let added = ours.max(theirs).saturating_sub(base);
    let deleted = base.saturating_sub(ours.min(theirs));
    base + added - deleted
}

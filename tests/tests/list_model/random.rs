//! Random changes, some made from inside `items-changed`, held against a `Vec`.

use crate::{shown, sorted_and_filtered};
use bind_core::{List, Listing};
use gtk::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

fn change(list: &List<u32>, expected: &RefCell<Vec<u32>>) {
    let (at, number) = (fastrand::u32(..=list.len()), fastrand::u32(..100));
    let index = at as usize;
    match fastrand::u8(..8) {
        0..3 if at < list.len() => {
            expected.borrow_mut()[index] = number;
            list.set(at, number);
        }
        3 if at < list.len() => {
            expected.borrow_mut().remove(index);
            list.remove(at);
        }
        4 => {
            expected.borrow_mut().retain(|n| n % 9 != number % 9);
            list.retain(|n| n % 9 != number % 9);
        }
        5 if number < 5 => {
            let added = Vec::from_iter((0..40).map(|_| fastrand::u32(..100)));
            expected.borrow_mut().splice(index.., added.clone());
            list.splice(at.., added);
        }
        _ => {
            let added = [number, 99 - number];
            expected.borrow_mut().splice(index..index, added);
            list.splice(at..at, added);
        }
    }
}

#[bind_core::test]
fn stacked_models_follow_any_changes_even_those_made_by_a_listener() {
    fastrand::seed(1);
    let (list, expected) = (List::new(), Rc::new(RefCell::new(Vec::new())));
    // One stack hears of each change before the meddling listener, and one after.
    let earlier = sorted_and_filtered(&list);
    let mirror = expected.clone();
    list.connect_items_changed(move |list, _, _, _| {
        while fastrand::u8(..3) == 0 {
            change(list, &mirror);
        }
    });
    let stacks = [earlier, sorted_and_filtered(&list)];
    stacks.iter().for_each(|(_, least)| least.set(30));

    for step in 0..3000 {
        change(&list, &expected);
        let mut expected = expected.borrow().clone();
        assert_eq!(shown(&list), expected, "step {step}");
        expected.retain(|n| *n >= 30);
        expected.sort_unstable();
        for (found, _) in &stacks {
            assert_eq!(shown(found), expected, "step {step}");
        }
    }
}

#[bind_core::test]
fn a_listing_follows_any_changes_even_those_made_by_its_own_listener() {
    fastrand::seed(2);
    let (list, expected) = (List::new(), Rc::new(RefCell::new(Vec::new())));
    let listing = Listing::new(&list);
    let (source, mirror) = (list.clone(), expected.clone());
    let meddler = listing
        .selection()
        .connect_items_changed(move |_, _, _, _| {
            if fastrand::u8(..30) == 0 {
                change(&source, &mirror);
            }
        });

    let (mut least, mut modulus) = (0, 1);
    for step in 0..3000 {
        match fastrand::u8(..20) {
            0 => {
                least = fastrand::u32(..80);
                listing.filter_by(move |number| *number >= least);
            }
            1 => {
                modulus = fastrand::u32(1..20);
                listing.sort_by(move |a, b| (a % modulus).cmp(&(b % modulus)));
            }
            _ => change(&list, &expected),
        }
        let mut expected = expected.borrow().clone();
        expected.retain(|number| *number >= least);
        expected.sort_by_key(|number| number % modulus);
        assert_eq!(shown(listing.selection()), expected, "step {step}");
    }
    listing.selection().disconnect(meddler);
}

use crate::shown;
use bind_core::testing::{expect_critical, wait_until};
use bind_core::{List, Listing};
use gtk::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

fn sorted(numbers: impl IntoIterator<Item = u32>) -> Listing<u32> {
    let listing = Listing::new(&List::from_iter(numbers));
    listing.sort_by(u32::cmp);
    listing
}

#[bind_core::test]
fn an_item_stays_selected_for_as_long_as_it_is_shown() {
    for length in [10, 20_000] {
        let listing = sorted(0..length);
        assert_eq!(listing.selected(), None);
        listing.select_in_list(4);
        let heard = Rc::new(RefCell::new(Vec::new()));
        listing.selection().connect_selected_notify({
            let heard = heard.clone();
            move |selection| heard.borrow_mut().push(selection.selected())
        });

        listing.sort_by(|a, b| b.cmp(a));
        wait_until(|| listing.get(0) == Some(Rc::new(length - 1)));
        listing.filter_by(|number| number % 2 == 0);
        listing.list().set(4, 30_000);
        assert_eq!(*heard.borrow(), [length - 5, length / 2 - 3, 0]);
        assert_eq!(listing.selected(), Some(Rc::new(30_000)));
        assert_eq!(listing.selected_in_list(), Some(4));

        listing.list().set(4, 1);
        assert_eq!(listing.selected(), None);
    }
}

#[bind_core::test]
fn many_items_are_sorted_between_frames_unless_a_change_cannot_wait() {
    let listing = sorted([]);
    listing.filter_by(|number| number % 2 == 0);
    let mut expected = Vec::from_iter((0..12_345).map(|number| number * 7919 % 10_007));
    listing.list().extend(expected.clone());
    expected.retain(|number| number % 2 == 0);
    expected.sort_unstable();
    assert_eq!(
        (listing.len() as usize, listing.get(0)),
        (expected.len(), None)
    );
    wait_until(|| listing.get(0).is_some());
    assert_eq!(shown(listing.selection()), expected);

    listing.sort_by(|a, b| (a % 10).cmp(&(b % 10)));
    listing.sort_by(|a, b| b.cmp(a));
    assert_eq!(shown(listing.selection()), expected);
    listing.list().push(20_000);
    expected.push(20_000);
    expected.reverse();
    assert_eq!(shown(listing.selection()), expected);
}

#[bind_core::test]
fn selecting_a_hidden_item_selects_nothing() {
    let listing = sorted([3, 2, 1]);
    listing.filter_by(|number| *number != 2);
    listing.select_in_list(0);
    assert_eq!(listing.selection().selected(), 1);
    listing.select_in_list(1);
    assert_eq!(listing.selected_in_list(), None);
}

#[bind_core::test]
fn a_small_change_leaves_the_other_rows_alone() {
    let listing = sorted((0..4_000).map(|number| number * 10));
    let heard = Rc::new(RefCell::new(Vec::new()));
    listing.selection().connect_items_changed({
        let heard = heard.clone();
        move |_, position, removed, added| heard.borrow_mut().push((position, removed, added))
    });
    listing.list().push(15);
    listing.list().set(0, 1);
    listing.list().set(0, 200_000);
    listing.sort_by(u32::cmp);
    assert_eq!(
        *heard.borrow(),
        [(2, 0, 1), (0, 1, 1), (0, 1, 0), (4_000, 0, 1)]
    );
}

#[bind_core::test]
fn the_selection_works_without_the_listing_and_then_frees_the_items() {
    let listing = sorted([2, 1]);
    let (list, selection) = (listing.list().clone(), listing.selection().clone());
    drop(listing);
    list.push(0);
    assert_eq!(shown(&selection), [0, 1, 2]);

    let item = Rc::downgrade(&list.get(0).unwrap());
    drop(selection);
    list.push(3);
    drop(list);
    assert_eq!(item.upgrade(), None);
}

#[bind_core::test]
fn a_rule_that_panics_is_one_critical_and_loses_no_item() {
    let listing = sorted([3, 0, 2]);
    listing.sort_by(|a, b| (6 / a).cmp(&(6 / b)));
    let message = expect_critical("the sorter at").message;
    assert!(message.contains("list_model/listing.rs:"), "{message}");
    listing.filter_by(|number| 6 / number > 0);
    expect_critical("the filter at");
    listing.list().push(1);
    assert_eq!(shown(listing.selection()), [3, 0, 2, 1]);

    listing.sort_by(u32::cmp);
    assert_eq!(shown(listing.selection()), [0, 1, 2, 3]);

    let long = sorted((0..6_000).rev());
    long.sort_by(|a, b| (6 / a).cmp(&(6 / b)));
    expect_critical("the sorter at");
    assert_eq!(shown(long.selection()), shown(long.list()));
}

#[bind_core::test]
fn a_sorted_listing_shares_the_values_of_its_list_and_still_follows_a_change() {
    let listing = sorted((0..10).rev());
    let value = listing.list().get(5).unwrap();
    assert_eq!(Rc::strong_count(&value), 2, "the list's, and this one");
    listing.list().set(5, 20);
    let values = Vec::from_iter(listing.iter().map(|it| *it));
    assert_eq!(values, [0, 1, 2, 3, 5, 6, 7, 8, 9, 20]);
    assert_eq!(Rc::strong_count(&value), 1);
}

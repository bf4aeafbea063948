//! Lists, listings and rows in the graph of states.

use crate::shown;
use bind_core::prelude::*;
use bind_core::testing::wait_until;
use std::cell::Cell;
use std::rc::Rc;

#[bind_core::test]
fn a_computed_value_follows_a_list_a_listing_and_its_selection() {
    let listing = Listing::new(&List::from_iter([1_u32, 2, 3]));
    let sum = |items: Vec<Rc<u32>>| items.iter().map(|it| **it).sum::<u32>();
    let computed = |read: fn(&Listing<u32>) -> Vec<Rc<u32>>| {
        let listing = listing.clone();
        Computed::new(move || sum(read(&listing)))
    };
    let all = [
        computed(|it| it.list().iter().collect()),
        computed(|it| it.iter().collect()),
        computed(Listing::selected_items),
    ];
    let sums = || all.each_ref().map(Computed::get);
    assert_eq!(sums(), [6, 6, 0]);
    listing.filter_by(|number| *number > 1);
    assert_eq!(sums(), [6, 5, 0]);
    listing.selection().set_selected(0);
    assert_eq!(sums(), [6, 5, 2]);
    listing.list().set(1, 20);
    assert_eq!(sums(), [24, 23, 20]);
    listing.select_several();
    assert_eq!(sums(), [24, 23, 20]);
    listing.select_all();
    assert_eq!(sums(), [24, 23, 23]);
    assert_eq!(sum(listing.remove_selected()), 23);
    assert_eq!(sums(), [1, 0, 0]);
}

#[bind_core::test]
fn a_filter_and_a_sorter_follow_what_they_read() {
    for length in [10, 6_000] {
        let (least, reversed) = (State::new(0), State::new(false));
        let listing = Listing::default();
        let (read_least, read_reversed) = (least.clone(), reversed.clone());
        listing.filter_by(move |number| *number >= read_least.get());
        listing.sort_by(move |a: &u32, b| {
            if read_reversed.get() {
                b.cmp(a)
            } else {
                a.cmp(b)
            }
        });
        // Neither has run so far.
        listing.list().extend(0..length);
        least.set(length - 3);
        assert_eq!(
            shown(listing.selection()),
            [length - 3, length - 2, length - 1]
        );
        reversed.set(true);
        wait_until(|| shown(listing.selection()) == [length - 1, length - 2, length - 3]);
    }
}

#[bind_core::test]
fn a_filter_follows_the_states_inside_items_and_another_listing() {
    let wanted = Listing::new(&List::from_iter([1, 2]));
    let listing = Listing::new(&List::from_iter([1, 2, 2].map(State::new)));
    let chosen = wanted.clone();
    listing.filter_by(move |it| chosen.selected().is_none_or(|wanted| *wanted == it.get()));
    wanted.select_in_list(1);
    assert_eq!(listing.len(), 2);
    listing.list().push(State::new(1));
    listing.list().get(3).unwrap().set(2);
    assert_eq!(listing.len(), 3);
}

#[bind_all(inline = r#"<interface><object class="GtkButton" id="narrow"/></interface>"#)]
struct Narrowing {
    least: State<u32>,
    numbers: Listing<u32>,
    seen: Cell<[u32; 2]>,
}

#[handlers]
impl Narrowing {
    #[on_click(narrow)]
    fn narrow(&self) {
        let numbers = self.numbers.clone();
        let count = Computed::new(move || numbers.len());
        let before = count.get();
        self.least.set(3);
        self.seen.set([before, count.get()]);
    }
}

#[bind_core::test]
fn a_handler_reads_a_listing_as_its_own_changes_have_left_it() {
    use gtk::prelude::*;
    let view = Narrowing::inflate();
    let least = view.least.clone();
    view.numbers.list().extend(0..5);
    view.numbers.filter_by(move |it| *it >= least.get());
    view.narrow.emit_clicked();
    assert_eq!(view.seen.get(), [5, 2]);
}

#[bind_core::test]
fn editing_every_item_takes_a_few_binary_searches_for_each() {
    const ITEMS: u32 = 4_000;
    let (listing, calls) = (
        Listing::new(&List::from_iter(0..ITEMS)),
        Rc::new(Cell::new(0)),
    );
    let counted = calls.clone();
    listing.sort_by(move |a, b| {
        counted.update(|calls| calls + 1);
        a.cmp(b)
    });
    let list = listing.list();
    for item in list {
        list.update(list.position_of(&item).unwrap(), |it| *it = *it * 7 % ITEMS);
    }
    assert_eq!(shown(listing.selection()), Vec::from_iter(0..ITEMS));
    assert!(calls.get() < ITEMS * 10 * ITEMS.ilog2(), "{}", calls.get());
}

//! What the rows of a real list view show after large and scattered changes.

use crate::shown;
use bind_core::prelude::*;
use bind_core::{list, testing::*};
use gtk::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

/// A list view whose cells can be held against its model.
struct Watched {
    view: gtk::ListView,
    cells: Rc<RefCell<Vec<gtk::glib::WeakRef<gtk::ListItem>>>>,
}

impl Watched {
    fn new(model: &impl IsA<gtk::SelectionModel>) -> Self {
        let (factory, cells) = (
            gtk::SignalListItemFactory::new(),
            Rc::<RefCell<Vec<_>>>::default(),
        );
        let made = cells.clone();
        factory.connect_setup(move |_, cell| {
            let cell = cell.downcast_ref::<gtk::ListItem>().unwrap();
            cell.set_child(Some(&gtk::Box::builder().height_request(20).build()));
            made.borrow_mut().push(cell.downgrade());
        });
        let view = gtk::ListView::new(Some(model.as_ref().clone()), Some(factory));
        show(&gtk::ScrolledWindow::builder().child(&view).build());
        Self { view, cells }
    }

    fn scroll_to(&self, position: u32) {
        let scrolled =
            (self.view).activate_action("list.scroll-to-item", Some(&position.to_variant()));
        scrolled.unwrap();
    }

    #[track_caller]
    fn assert_rows_are_right(&self, when: &str) {
        let (model, mut cells) = (self.view.model().unwrap(), self.cells.borrow_mut());
        cells.retain(|cell| cell.upgrade().is_some());
        for cell in cells.iter().filter_map(|it| it.upgrade()) {
            // A window holds on to a removed row that had the focus, until the next frame.
            let is_in_the_view = cell.child().is_some_and(|it| it.is_ancestor(&self.view));
            if let Some(object) = cell.item().filter(|_| is_in_the_view) {
                let expected = list::item_at::<u32>(&model, cell.position());
                assert_eq!(list::value_in(&object), expected, "{when}");
            }
        }
    }
}

/// GTK 4.8 would keep rows of the items that are gone, and later warn of a duplicate.
#[bind_core::test]
fn a_removal_that_begins_above_the_rows_leaves_none_of_them_behind() {
    let list = List::from_iter(0..1_000_u32);
    let listing = Listing::new(&list);
    let views = [
        Watched::new(&gtk::NoSelection::new(Some(list.clone()))),
        Watched::new(listing.selection()),
    ];
    views.iter().for_each(|it| it.scroll_to(500));
    list.splice(300..500, []);
    views
        .iter()
        .for_each(|it| it.assert_rows_are_right("after the splice"));
    listing.filter_by(|number| !(150..520).contains(number));
    views[1].assert_rows_are_right("after the filter");
}

#[bind_core::test]
fn rows_sections_and_a_selection_of_several_follow_any_changes() {
    fastrand::seed(3);
    let list = List::from_iter(0..4_000);
    let listing = Listing::new(&list);
    let watched = Watched::new(listing.select_several());
    if watched.view.has_property("header-factory") {
        (watched.view).set_property("header-factory", gtk::SignalListItemFactory::new());
    }
    let (mut hidden, mut modulus, mut section, mut next) = (0..0, 1, u32::MAX, 4_000);
    for step in 0..120 {
        let at = fastrand::u32(..list.len());
        watched.scroll_to(fastrand::u32(..listing.len()));
        let first = fastrand::u32(..listing.len());
        (listing.select_several()).select_range(first, (listing.len() - first).min(300), true);
        let mut selected = listing.selected_items();
        match fastrand::u8(..6) {
            0 => {
                hidden = at..at + fastrand::u32(..1_500);
                let hidden = hidden.clone();
                listing.filter_by(move |it| !hidden.contains(it));
            }
            1 => {
                modulus = fastrand::u32(1..4);
                listing.sort_by(move |a, b| (a % modulus).cmp(&(b % modulus)));
            }
            2 => {
                section = fastrand::u32(50..900);
                listing.sections_by(move |it| it / section);
            }
            3 => {
                let mut items = Vec::from_iter(list.iter().map(|it| *it));
                items.rotate_left(fastrand::usize(..3));
                items.retain(|_| fastrand::u8(..) > 0);
                list.replace_by_key(items, |it| *it);
            }
            _ => {
                let (end, count) = (
                    (at + fastrand::u32(..300)).min(list.len()),
                    fastrand::u32(..300),
                );
                list.splice(at..end, next..next + count);
                next += count;
            }
        }
        let mut expected =
            Vec::from_iter(list.iter().map(|it| *it).filter(|it| !hidden.contains(it)));
        expected.sort_by_key(|it| (it / section, it % modulus));
        assert!(
            listing.iter().map(|it| *it).eq(expected.iter().copied()),
            "step {step}"
        );
        watched.assert_rows_are_right(&format!("step {step}"));
        selected.retain(|it| expected.contains(it));
        let mut now = listing.selected_items();
        now.sort();
        selected.sort();
        assert_eq!(now, selected, "step {step}");
    }
}

#[bind_core::test]
fn a_section_is_the_shown_items_with_one_key() {
    let listing = Listing::new(&List::from_iter([31, 12, 35, 10, 20, 33]));
    listing.sort_by(u32::cmp);
    listing.sections_by(|it| std::cmp::Reverse(it / 10));
    listing.filter_by(|it| *it != 33);
    assert_eq!(shown(listing.selection()), [31, 35, 20, 10, 12]);
    assert_eq!(listing.section_of(&35), [31, 35].map(Rc::new));
}

#[bind_core::test]
fn replace_by_key_pairs_equal_keys_in_order_and_signals_only_what_differs() {
    let list = List::from_iter([10_u32, 11, 20, 30]);
    let (before, heard) = (Vec::from_iter(&list), Rc::new(RefCell::new(Vec::new())));
    let log = heard.clone();
    list.connect_items_changed(move |_, at, removed, added| {
        log.borrow_mut().push((at, removed, added))
    });
    list.replace_by_key([10, 11, 20, 30], |it| it / 10);
    assert_eq!(heard.take(), []);
    list.replace_by_key([10, 12, 13, 20, 30], |it| it / 10);
    assert_eq!(heard.take(), [(2, 0, 1), (1, 1, 1)]);
    list.replace_by_key([31, 10], |it| it / 10);
    assert_eq!(shown(&list), [31, 10]);
    let positions = before.iter().map(|it| list.position_of(it));
    assert_eq!(Vec::from_iter(positions), [Some(1), None, None, Some(0)]);
}

/// GTK has to search all that a signal adds, and makes an object for each.
#[bind_core::test]
fn a_change_among_rows_far_down_does_not_replace_all_the_items_above_them() {
    let listing = Listing::new(&List::from_iter(0..9_000_u32));
    let watched = Watched::new(listing.selection());
    watched.scroll_to(8_000);
    listing.select_in_list(10);
    let most = Rc::new(std::cell::Cell::new(0));
    let noted = most.clone();
    listing
        .selection()
        .connect_items_changed(move |_, _, removed, added| {
            noted.update(|most| most.max(removed.min(added)));
        });
    listing.filter_by(|it| it % 2 == 0 || !(7_950..8_050).contains(it));
    watched.assert_rows_are_right("after the filter");
    assert!(most.get() < 1_000, "{}", most.get());
    assert_eq!(listing.selected_in_list(), Some(10));
}

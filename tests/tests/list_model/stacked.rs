use crate::{shown, sorted_and_filtered};
use bind_core::list::{self, List, Query};
use bind_core::testing::{expect_critical, wait_until};
use gtk::prelude::*;
use std::rc::Rc;

#[bind_core::test]
fn positions_map_both_ways() {
    let list = List::from_iter([30, 10, 20]);
    let (found, least) = sorted_and_filtered(&list);
    least.set(15);
    assert_eq!(shown(&found), [20, 30]);
    let sources = [0, 1, 2].map(|position| list.source_position(&found, position));
    assert_eq!(sources, [Some(2), Some(0), None]);
    let places = [0, 1, 2].map(|position| list.shown_position(&found, position));
    assert_eq!(places, [Some(1), None, Some(0)]);
    list.insert(0, 0);
    assert_eq!(list.source_position(&found, 0), Some(3));
    assert_eq!(
        List::from_iter([30, 10, 20]).source_position(&found, 0),
        None
    );
}

#[bind_core::test]
fn the_selection_follows_an_item_that_an_edit_moves() {
    let list = List::from_iter([30, 10, 20]);
    let selection = gtk::SingleSelection::new(Some(sorted_and_filtered(&list).0));
    selection.set_selected(1);
    list.set(list.selected_position(&selection).unwrap(), 40);
    assert_eq!(selection.selected(), 2);
    assert_eq!(list::selected_item(&selection), Some(Rc::new(40_u32)));
}

#[bind_core::test]
fn a_long_list_is_searched_in_steps_and_an_edit_still_keeps_the_selection() {
    let list = List::from_iter(0..20_000);
    let (found, least) = sorted_and_filtered(&list);
    let selection = gtk::SingleSelection::new(Some(found.clone()));
    least.set(5);
    least.set(10_000);
    assert!(found.pending() > 0);
    wait_until(|| found.pending() == 0);
    assert_eq!(shown(&selection), Vec::from_iter(10_000..20_000));

    selection.set_selected(7);
    list.set(10_007, 30_000);
    assert_eq!(selection.selected(), 9_999);

    let weak = found.downgrade();
    drop((found, selection));
    assert!(weak.upgrade().is_none());
    least.set(0);
}

#[bind_core::test]
fn several_items_are_selected_edited_and_removed() {
    let list = List::from_iter([40, 30, 10, 20]);
    let selection = gtk::MultiSelection::new(Some(sorted_and_filtered(&list).0));
    assert_eq!(list.selected_position(&selection), None);
    selection.select_item(0, false);
    selection.select_item(3, false);
    list.set(2, 25);
    let selected = list::selected_items::<u32>(&selection);
    assert_eq!(selected, [25, 40].map(Rc::new));
    assert_eq!(list.remove_selected(&selection), [40, 25].map(Rc::new));
    assert_eq!(shown(&list), [30, 20]);
}

#[bind_core::test]
fn a_model_of_objects_takes_typed_closures() {
    use gtk::StringObject as Word;
    let words = gtk::StringList::new(&["pear", "fig", "peach", "pea"]);
    let order = list::object_sorter(|a: &Word, b| a.string().cmp(&b.string()));
    let search = Query::for_objects("", |word: &Word, start| word.string().starts_with(start));
    let both = gtk::EveryFilter::new();
    both.append(list::object_filter(|word: &Word| word.string().len() > 3));
    both.append(search.filter());
    let sorted = gtk::SortListModel::new(Some(words), Some(order));
    let found = gtk::FilterListModel::new(Some(sorted), Some(both));
    let words = || found.iter::<gtk::glib::Object>().flatten();
    let words = || Vec::from_iter(words().map(|word| word.property::<String>("string")));
    assert_eq!(words(), ["peach", "pear"]);
    search.set_with("pear", gtk::FilterChange::MoreStrict);
    assert_eq!(words(), ["pear"]);
}

#[bind_core::test]
fn asking_for_another_type_is_a_critical() {
    assert_eq!(list::item_at::<i8>(&List::from_iter([1_u8]), 0), None);
    expect_critical("not from a `List<i8>`");
}

#[bind_core::test]
fn a_sorter_of_another_type_is_one_critical() {
    let order = list::sorter(i8::cmp);
    let sorted = gtk::SortListModel::new(Some(List::from_iter([3_u32, 1, 2])), Some(order));
    let message = expect_critical("not a `i8`").message;
    assert!(message.contains("list_model/stacked.rs:"), "{message}");
    assert_eq!(shown(&sorted), [3, 1, 2]);
}

#[bind_core::test]
fn a_filter_that_panics_is_one_critical_and_recovers() {
    let divisor = Query::new(0, |number: &u32, divisor: &u32| number / divisor > 1);
    let list = List::from_iter([2_u32, 4]);
    let found = gtk::FilterListModel::new(Some(list), Some(divisor.filter()));
    expect_critical("panicked");
    assert_eq!(shown(&found), [2, 4]);
    divisor.set(2);
    assert_eq!(shown(&found), [4]);
}

#[bind_core::test]
fn a_tree_takes_a_typed_closure_and_gives_plain_items() {
    let halves = |&size: &u32| (size > 1).then(|| List::from_iter([size / 2; 2]));
    let tree = list::tree(&List::from_iter([4_u32, 1]), halves);
    tree.row(0).unwrap().set_expanded(true);
    assert_eq!(shown(&tree), [4, 2, 2, 1]);
    assert!(!tree.row(3).unwrap().is_expandable());

    let selection = gtk::SingleSelection::new(Some(tree));
    assert_eq!(list::selected_item(&selection), Some(Rc::new(4_u32)));
}

#[bind_core::test]
fn an_item_is_found_by_a_value_from_before_its_edits() {
    let list = List::from_iter([1_u32, 2]);
    let held = list.get(1).unwrap();
    (0..100).for_each(|_| list.update(1, |number| *number += 1));
    list.insert(0, 2);
    assert_eq!(list.position_of(&held), Some(2));
    list.remove(2);
    assert_eq!(list.position_of(&held), None);
}

use crate::shown;
use bind_core::List;
use gtk::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

#[test]
fn each_change_is_one_signal_and_no_change_is_none() {
    let list = List::from_iter([1_u32, 2, 3]);
    let signals = Rc::new(RefCell::new(Vec::new()));
    let log = signals.clone();
    list.connect_items_changed(move |_, at, gone, new| log.borrow_mut().push((at, gone, new)));
    let check = |expected: &[_], items: &[u32]| {
        assert_eq!(signals.take(), expected);
        assert_eq!(shown(&list), items);
    };
    list.extend([4, 5]);
    check(&[(3, 0, 2)], &[1, 2, 3, 4, 5]);
    list.insert(0, 0);
    check(&[(0, 0, 1)], &[0, 1, 2, 3, 4, 5]);
    list.retain(|n| ![1, 3].contains(n));
    check(&[(1, 3, 1)], &[0, 2, 4, 5]);
    assert_eq!(list.splice(1..=2, [7]), [2, 4].map(Rc::new));
    check(&[(1, 2, 1)], &[0, 7, 5]);
    assert_eq!(*list.set(1, 8), 7);
    check(&[(1, 1, 1)], &[0, 8, 5]);
    assert_eq!(*list.remove(0), 0);
    check(&[(0, 1, 0)], &[8, 5]);
    list.extend([]);
    list.retain(|_| true);
    check(&[], &[8, 5]);
    list.clear();
    check(&[(0, 2, 0)], &[]);
}

#[test]
fn an_item_has_one_wrapper_and_only_while_it_is_held() {
    let list = List::from_iter(0..1_000_000_u32);
    let wrapper = list.item(500_000).unwrap();
    list.remove(0);
    list.set(499_999, 7);
    assert_eq!(list.item(499_999).unwrap(), wrapper);
    let weak = wrapper.downgrade();
    drop(wrapper);
    assert!(weak.upgrade().is_none());
    assert_eq!(list.get(499_999), Some(Rc::new(7)));
}

#[test]
fn items_are_dropped_with_the_last_of_list_and_wrapper() {
    let item = Rc::new(());
    let list = List::from_iter([item.clone(), item.clone()]);
    let wrapper = list.item(0);
    drop(list);
    assert_eq!(Rc::strong_count(&item), 2);
    drop(wrapper);
    assert_eq!(Rc::strong_count(&item), 1);
}

#[test]
fn equal_items_are_told_apart() {
    let list = List::from_iter([5, 5]);
    let second = list.get(1).unwrap();
    assert_eq!(list.position(|n| *n == 5), Some(0));
    assert_eq!(list.position_of(&second), Some(1));
    list.remove(1);
    assert_eq!(list.position_of(&second), None);
}

#[test]
fn closures_and_iterators_may_change_the_list() {
    let list = List::from_iter([1_u32, 2, 3]);
    list.update(1, |n| *n += *list.remove(0) * 10);
    assert_eq!(shown(&list), [12, 3]);
    list.update(0, |n| *n += *list.remove(0));
    assert_eq!(shown(&list), [3]);
    list.retain(|_| {
        list.insert(0, 9);
        false
    });
    for n in &list {
        list.push(*n);
    }
    assert_eq!(shown(&list), [9, 9]);
}

#[test]
fn the_drop_of_an_item_may_change_the_list() {
    struct Parting(Option<List<Parting>>);
    impl Drop for Parting {
        fn drop(&mut self) {
            self.0.iter().for_each(|list| list.push(Parting(None)));
        }
    }
    let list = List::new();
    list.extend([Parting(Some(list.clone())), Parting(Some(list.clone()))]);
    list.set(0, Parting(None));
    assert_eq!(list.len(), 3);
    list.clear();
    assert_eq!(list.len(), 1);
}

#[bind_core::test]
fn an_item_that_changed_in_place_is_filtered_again() {
    let list = List::from_iter([Cell::new(false)]);
    let done = bind_core::list::filter(Cell::<bool>::get);
    let found = gtk::FilterListModel::new(Some(list.clone()), Some(done));
    list.get(0).unwrap().set(true);
    assert_eq!(found.n_items(), 0);
    list.refresh(0);
    assert_eq!(found.n_items(), 1);
}

#[test]
#[should_panic(expected = "no position 2 in a list of 2")]
fn a_missing_position_is_named() {
    List::from_iter([1, 2]).remove(2);
}

#[test]
#[should_panic(expected = "no range 3..3 in a list of 2")]
fn a_missing_range_is_named() {
    List::from_iter([1, 2]).insert(3, 0);
}

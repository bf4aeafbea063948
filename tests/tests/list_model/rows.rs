//! What an edit does to the rows of a real list view.

use crate::sorted_and_filtered;
use bind_core::list::{self, List};
use bind_core::testing::{click, settle, show};
use gtk::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

/// Clicks the third row of 0, 10, 20 and so on, then sets it to `number`.
fn edit_the_clicked_row(
    stack: impl Fn(&List<u32>) -> gtk::gio::ListModel,
    number: u32,
    lands_at: u32,
) {
    let list = List::from_iter((0..1000).map(|n| n * 10));
    let selection = gtk::SingleSelection::new(Some(stack(&list)));
    let bound = Rc::new(RefCell::new(Vec::new()));
    let (factory, log) = (gtk::SignalListItemFactory::new(), bound.clone());
    factory.connect_setup(move |_, row| {
        let row = row.downcast_ref::<gtk::ListItem>().unwrap();
        row.set_child(Some(&gtk::Label::new(Some("row"))));
        // Not `bind`: GTK 4.8 repeats that for rows whose item stays the same.
        let log = log.clone();
        row.connect_item_notify(move |row| log.borrow_mut().push(row.clone()));
    });
    let view = gtk::ListView::new(Some(selection.clone()), Some(factory));
    let window = show(&gtk::ScrolledWindow::builder().child(&view).build());
    let third = bound.take().into_iter().find(|row| row.position() == 2);
    let third = third.unwrap();
    click(&third.child().unwrap());
    bound.take();

    list.set(2, number);
    settle();

    assert_eq!(bound.take().len(), 0, "rows were given other items");
    assert_eq!(third.position(), lands_at);
    assert!(third.is_selected());
    assert_eq!(list::selected_item(&selection), Some(Rc::new(number)));
    assert_eq!(
        GtkWindowExt::focus(&window),
        third.child().unwrap().parent()
    );
}

#[bind_core::test]
fn an_edit_keeps_rows_selection_and_focus() {
    edit_the_clicked_row(|list| list.clone().upcast(), 21, 2);
}

#[bind_core::test]
fn an_edit_keeps_them_under_a_sorter_and_a_filter() {
    edit_the_clicked_row(|list| sorted_and_filtered(list).0.upcast(), 21, 2);
}

#[bind_core::test]
fn an_edit_keeps_them_when_it_moves_the_row() {
    edit_the_clicked_row(|list| sorted_and_filtered(list).0.upcast(), 55, 5);
}

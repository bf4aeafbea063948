//! A panic in the `Drop` of an item is a critical, wherever the item goes.

use bind_core::testing::{click, expect_critical, settle, show};
use bind_core::{List, Listing, prelude::*};
use gtk::prelude::*;

/// Panics when it is dropped, unless it is number 0.
struct Fragile(u32);

impl Drop for Fragile {
    fn drop(&mut self) {
        assert!(self.0 == 0, "item {} broke", self.0);
    }
}

fn fragile(count: u32) -> List<Fragile> {
    (1..=count).map(Fragile).collect()
}

#[track_caller]
fn expect_broken(count: u32) {
    for number in 1..=count {
        expect_critical(&format!("a list's item panicked: item {number} broke"));
    }
}

#[bind_core::test]
fn a_list_goes_on_after_clear_and_retain() {
    let list = fragile(3);
    list.retain(|item| item.0 != 1);
    expect_broken(1);
    list.clear();
    expect_critical("item 2 broke");
    expect_critical("item 3 broke");
    list.push(Fragile(0));
    assert_eq!(list.n_items(), 1);
}

#[bind_core::test]
fn a_list_may_go_with_its_items() {
    drop(fragile(2));
    expect_broken(2);
}

#[bind_core::test]
fn gtk_may_be_the_last_to_hold_an_item() {
    let list = fragile(3);
    let objects: Vec<_> = (0..3).map(|position| list.item(position)).collect();
    list.remove(0);
    list.splice(.., []);
    drop(objects);
    expect_broken(3);
}

#[bind_core::test]
fn a_listing_may_be_the_last_to_hold_an_item() {
    let listing = Listing::new(&fragile(2));
    listing.filter_by(|item| item.0 == 1);
    // While a change is announced, the listing lags behind the list.
    let list = listing.list().clone();
    list.connect_items_changed(|list, _, _, added| {
        if added == 1 && list.len() == 3 {
            list.set(0, Fragile(0));
            list.remove(1);
        }
    });
    list.push(Fragile(0));
    expect_broken(2);

    list.push(Fragile(0));
    drop(Listing::new(&fragile(2)));
    expect_broken(2);
}

#[bind_all(inline = r#"<interface><object class="GtkButton" id="remove"/></interface>"#)]
struct FragileRow {
    #[inject]
    list: List<Fragile>,
}

impl Row for FragileRow {
    type Item = Fragile;

    fn show(&self, item: &Fragile) {
        self.remove.set_label(&item.0.to_string());
    }
}

#[handlers]
impl FragileRow {
    #[on_click(remove)]
    fn replace_own_item(&self, item: &Fragile) {
        self.list
            .set(self.list.position_of(item).unwrap(), Fragile(0));
    }
}

#[bind_core::test]
fn a_handler_may_be_the_last_to_hold_an_item() {
    let list = fragile(1);
    let model = gtk::NoSelection::new(Some(list.clone()));
    let factory = bind_core::factory(move || FragileRow::inflate(list.clone()));
    let view = gtk::ListView::new(Some(model), Some(factory));
    show(&view);
    settle();
    let button = view.first_child().unwrap().first_child().unwrap();
    click(&button);
    expect_broken(1);
    assert_eq!(button.property::<String>("label"), "0");
}

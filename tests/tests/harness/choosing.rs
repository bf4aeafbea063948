//! `choose` and `choose_from_context_menu`.

use adw::prelude::*;
use bind_core::testing::{choose, choose_from_context_menu, show};

#[bind_core::test]
fn a_drop_down_is_scrolled_to_the_item() {
    let numbers = gtk::StringList::from_iter((0..60).map(|it| it.to_string()));
    let chooser = gtk::DropDown::builder()
        .model(&numbers)
        .valign(gtk::Align::Start)
        .build();
    show(&chooser);
    for number in [2, 55, 55, 0] {
        choose(&chooser, &number.to_string());
        assert_eq!(chooser.selected(), number);
    }
}

#[bind_core::test]
fn a_combo_row_is_chosen_from() {
    adw::init().unwrap();
    let (list, row) = (gtk::ListBox::new(), adw::ComboRow::new());
    row.set_model(Some(&gtk::StringList::new(&["Tea", "Coffee"])));
    list.append(&row);
    show(&list);
    choose(&row, "Coffee");
    assert_eq!(row.selected(), 1);
}

#[bind_core::test]
fn gtks_own_context_menu_is_chosen_from() {
    let entry = gtk::Entry::builder().text("four").build();
    show(&entry);
    entry.select_region(0, 0);
    choose_from_context_menu(&entry, "Select All");
    assert_eq!(entry.selection_bounds(), Some((0, 4)));
}

#[bind_core::test]
#[should_panic(expected = r#"offers only ["Tea"]"#)]
fn a_missing_item_is_refused_with_the_others() {
    let chooser = gtk::DropDown::from_strings(&["Tea"]);
    show(&chooser);
    choose(&chooser, "Milk");
}

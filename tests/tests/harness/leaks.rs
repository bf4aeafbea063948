use crate::column;
use bind_core::testing::*;
use gtk::prelude::*;
use std::time::Duration;

#[bind_core::test]
fn a_window_that_was_used_and_closed_is_finalised() {
    let (entry, button) = (gtk::Entry::new(), gtk::Button::new());
    let window = show(&column(&[entry.upcast_ref(), button.upcast_ref()]));
    type_text(&entry, "a");
    click(&button);
    let leaks = Leaks::of_tree(&window);
    assert!(leaks.alive().contains(&"GtkText"));
    window.close();
    drop((window, entry, button));
    leaks.assert_finalized();
}

#[bind_core::test]
#[should_panic(expected = "2 of 3 objects leaked: GtkButton \"Kept\", GtkLabel \"Kept\"")]
fn survivors_are_named() {
    let button = gtk::Button::with_label("Kept");
    let leaks = Leaks::of_tree(&column(&[button.upcast_ref()]));
    set_timeout(Duration::ZERO);
    leaks.assert_finalized();
}

use crate::{Seen, column};
use bind_core::testing::*;
use gtk::prelude::*;

fn save() -> gtk::Button {
    gtk::Button::with_label("Save")
}

#[bind_core::test]
#[should_panic(expected = "cannot click GtkButton \"Save\": it is insensitive")]
fn insensitive() {
    let button = save();
    button.set_sensitive(false);
    show(&button);
    click(&button);
}

#[bind_core::test]
#[should_panic(expected = "it is inside GtkBox, which is hidden")]
fn inside_a_hidden_parent() {
    let button = save();
    let parent = column(&[button.upcast_ref()]);
    show(&parent);
    parent.set_visible(false);
    click(&button);
}

#[bind_core::test]
#[should_panic(expected = "it is in no window")]
fn in_no_window() {
    click(&save());
}

#[bind_core::test]
#[should_panic(expected = "its window is not shown")]
fn in_a_closed_window() {
    let button = save();
    show(&button).set_visible(false);
    click(&button);
}

#[bind_core::test]
#[should_panic(expected = "it is not mapped")]
fn on_another_page() {
    let (stack, entry) = (gtk::Stack::new(), gtk::Entry::new());
    stack.add_child(&save());
    stack.add_child(&entry);
    show(&stack);
    type_text(&entry, "a");
}

#[bind_core::test]
#[should_panic(expected = "it is covered by GtkLabel \"Busy\"")]
fn covered() {
    let button = save();
    let overlay = gtk::Overlay::builder().child(&button).build();
    overlay.add_overlay(&gtk::Label::new(Some("Busy")));
    show(&overlay);
    click(&button);
}

#[bind_core::test]
fn partly_covered_is_clicked_where_it_shows() {
    let seen = Seen::default();
    let (under, over) = (seen.button("under"), seen.button("over"));
    over.set_margin_start(100);
    let overlay = gtk::Overlay::builder().child(&under).build();
    overlay.add_overlay(&over);
    show(&overlay);
    click(&under);
    assert_eq!(seen.take(), ["under"]);
}

#[bind_core::test]
#[should_panic(expected = "it is out of view")]
fn scrolled_out_of_view() {
    let button = save();
    button.set_margin_top(1000);
    show(&gtk::ScrolledWindow::builder().child(&button).build());
    click(&button);
}

#[bind_core::test]
#[should_panic(expected = "\"Save\": it is behind the modal GtkWindow \"Sure?\"")]
fn behind_a_modal_window() {
    let seen = Seen::default();
    let (button, yes) = (save(), seen.button("yes"));
    let dialog = gtk::Window::builder()
        .title("Sure?")
        .modal(true)
        .child(&yes);
    dialog.transient_for(&show(&button)).build().present();
    click(&yes);
    assert_eq!(seen.take(), ["yes"]);
    click(&button);
}

#[bind_core::test]
#[should_panic(expected = "\"Save\": it is behind an open GtkPopover")]
fn behind_a_popover() {
    let (button, menu) = (save(), gtk::MenuButton::new());
    menu.set_popover(Some(&gtk::Popover::new()));
    show(&column(&[button.upcast_ref(), menu.upcast_ref()]));
    click(&menu);
    click(&button);
}

#[bind_core::test]
#[should_panic(expected = "cannot type into GtkEntry: it is not editable")]
fn read_only() {
    let entry = gtk::Entry::builder().editable(false).build();
    show(&entry);
    type_text(&entry, "a");
}

#[bind_core::test]
#[should_panic(expected = "it does not take the keyboard focus")]
fn unfocusable() {
    let label = gtk::Label::new(None);
    show(&label);
    type_text(&label, "a");
}

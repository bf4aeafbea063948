//! An ordinary libadwaita window, with its shadows, nested popovers and tooltips.

use crate::{Seen, column};
use adw::prelude::*;
use bind_core::testing::*;
use gtk::gio;
use std::iter::successors;

/// Unlike `find_label`, this looks into tooltips.
fn label_in(widget: &gtk::Widget, text: &str) -> Option<gtk::Label> {
    let label = widget.downcast_ref::<gtk::Label>();
    let matching = label.filter(|label| label.is_mapped() && label.text() == text);
    let mut children = successors(widget.first_child(), WidgetExt::next_sibling);
    (matching.cloned()).or_else(|| children.find_map(|child| label_in(&child, text)))
}

#[bind_core::test]
fn menus_drop_downs_and_rows_take_input() {
    let seen = Seen::default();
    let (action, log) = (gio::SimpleAction::new("about", None), seen.clone());
    action.connect_activate(move |_, _| log.add("about"));
    let items = gio::Menu::new();
    items.append(Some("About"), Some("win.about"));
    let menu = gtk::MenuButton::builder().menu_model(&items).build();
    menu.set_tooltip_text(Some("Main Menu"));
    let header = adw::HeaderBar::new();
    header.pack_end(&menu);

    let (rows, name) = (gtk::ListBox::new(), adw::EntryRow::new());
    rows.append(&name);
    let size = gtk::DropDown::from_strings(&["Small", "Large"]);
    let content = column(&[header.upcast_ref(), rows.upcast_ref(), size.upcast_ref()]);
    let window = adw::ApplicationWindow::builder().content(&content).build();
    window.add_action(&action);
    show(&window);

    type_text(&name, "Zoë");
    assert_eq!(name.text(), "Zoë");

    click(&size);
    click(&find_label(&window, "Large"));
    assert_eq!(size.selected(), 1);

    click(&menu);
    press_key(&window, "Escape");
    move_pointer_away();
    hover(&menu);
    wait_until(|| label_in(window.upcast_ref(), "Main Menu").is_some());
    click(&menu);
    click(&find_label(&window, "About"));
    assert_eq!(seen.take(), ["about"]);
}

#[bind_core::test]
fn the_inside_of_a_dialog_that_was_never_presented_is_refused() {
    // The class is made by name, because it is newer than the oldest libadwaita.
    let Some(class) = gtk::glib::Type::from_name("AdwDialog") else {
        return eprintln!("skipped: AdwDialog needs libadwaita 1.5");
    };
    let (dialog, inside) = (gtk::glib::Object::with_type(class), gtk::Button::new());
    dialog.set_property("child", &inside);
    let shown = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| show(&inside)));
    let message = shown.unwrap_err().downcast::<String>().unwrap();
    assert!(message.contains("present its dialog first"), "{message}");
}

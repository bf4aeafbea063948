//! Chooses from what pops up.

use super::windows::{self, describe};
use super::{
    find::labels,
    pointer::{click, secondary_click},
    reach, wait,
};
use gtk::prelude::*;

/// Opens a drop-down, a combo row or a menu button, and clicks the item that reads `text`.
///
/// # Panics
///
/// If nothing opens, or if it has no such item that a person could click.
#[track_caller]
pub fn choose(widget: &impl IsA<gtk::Widget>, text: &str) {
    click(widget);
    click_item(widget.as_ref(), text);
}

/// Clicks `widget` with the secondary button, and then the menu's item that reads `text`.
///
/// # Panics
///
/// As [`choose`] does.
#[track_caller]
pub fn choose_from_context_menu(widget: &impl IsA<gtk::Widget>, text: &str) {
    secondary_click(widget);
    click_item(widget.as_ref(), text);
}

#[track_caller]
fn click_item(opener: &gtk::Widget, text: &str) {
    let window = opener.root().and_downcast::<gtk::Window>();
    // The opener may itself be in a popover.
    let opened = || {
        let open = windows::open_popovers(window.as_ref()?).into_iter();
        open.rev().find(|it| !opener.is_ancestor(it))
    };
    wait::run_until(wait::timeout(), || opened().is_some());
    let (Some(window), Some(popover)) = (&window, opened()) else {
        panic!(
            "cannot choose {text:?}: {} has opened nothing",
            describe(opener)
        );
    };
    let tree = || windows::tree(popover.upcast_ref()).into_iter();
    let in_reach = || {
        wait::settle();
        let mut labels = tree().filter_map(|it| it.downcast::<gtk::Label>().ok());
        labels.find(|it| {
            it.is_mapped()
                && it.text() == text
                && (!it.is_sensitive() || reach::aim(window, it.upcast_ref(), None).is_ok())
        })
    };
    let mut found = in_reach();
    let scroller = tree().find_map(|it| it.downcast::<gtk::ScrolledWindow>().ok());
    if let Some(place) = scroller.map(|it| it.vadjustment()) {
        let mut top = 0.0;
        while found.is_none() && top < place.upper() {
            place.set_value(top);
            found = in_reach();
            top += (place.page_size() * 0.8).max(1.0);
        }
    }
    match found {
        Some(label) => click(&label),
        None => panic!(
            "cannot choose {text:?}: {} offers only {:?}",
            describe(opener),
            labels(&popover)
        ),
    }
}

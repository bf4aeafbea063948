//! Finds the widgets that a test has no field for.

use super::wait;
use super::windows::{self, describe};
use gtk::prelude::*;

/// The widget with this layout `id`, in or below `within`; of several, the first.
///
/// # Panics
///
/// If there is none of the class `W`.
#[track_caller]
pub fn find<W: IsA<gtk::Widget>>(within: &impl IsA<gtk::Widget>, id: &str) -> W {
    let widgets = windows::tree(within.as_ref()).into_iter();
    let mut with_id = widgets.filter(|widget| widget.buildable_id().as_deref() == Some(id));
    match with_id.find_map(|widget| widget.downcast().ok()) {
        Some(widget) => widget,
        None => panic!(
            "there is no {} {id:?} in {}",
            W::static_type(),
            describe(within.as_ref())
        ),
    }
}

/// Waits for a label that reads `text`, such as that of a menu item, a toast's button or a row.
/// A click on it is a click on what it labels.
///
/// # Panics
///
/// If none is shown before the [timeout](super::set_timeout).
#[track_caller]
pub fn find_label(within: &impl IsA<gtk::Widget>, text: &str) -> gtk::Label {
    let look = || shown_labels(within.as_ref()).find(|label| label.text() == text);
    wait::run_until(wait::timeout(), || look().is_some());
    match look() {
        Some(label) => label,
        None => panic!(
            "{} shows no {text:?}, only {:?}",
            describe(within.as_ref()),
            labels(within)
        ),
    }
}

/// The texts of the labels that are shown in `within`, without markup or mnemonics.
pub fn labels(within: &impl IsA<gtk::Widget>) -> Vec<String> {
    let texts = shown_labels(within.as_ref()).map(|label| String::from(label.text()));
    texts.filter(|text| !text.is_empty()).collect()
}

/// Waits for a window with this `title`, such as a dialog that a handler opens.
///
/// # Panics
///
/// If none is shown before the [timeout](super::set_timeout).
#[track_caller]
pub fn find_window(title: &str) -> gtk::Window {
    let look = || windows::shown().find(|window| window.title().as_deref() == Some(title));
    wait::run_until(wait::timeout(), || look().is_some());
    wait::settle();
    match look() {
        Some(window) => window,
        None => panic!(
            "there is no window {title:?}, only {:?}",
            Vec::from_iter(windows::shown().map(|window| describe(&window)))
        ),
    }
}

fn shown_labels(within: &gtk::Widget) -> impl Iterator<Item = gtk::Label> {
    let shown = windows::tree(within)
        .into_iter()
        .filter(WidgetExt::is_mapped);
    shown.filter_map(|widget| widget.downcast().ok())
}

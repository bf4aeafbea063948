//! The life that both builds of a layout go through, and all that can be seen along it.

use bind_core::testing::{settle, take_logs};
use bind_layout::Layout;
use gtk::{glib, prelude::*};

use super::pixels::pixels;
use super::recording::{CALLS, CLOSURES};
use super::snapshot::Snapshot;
use super::sources::change_sources;

/// The closures that were asked for, and all that can be seen of the new objects.
pub fn first_look(layout: &Layout, top_level: &[glib::Object]) -> Vec<String> {
    let mut lines = CLOSURES.take();
    lines.sort();
    hold_still(layout, top_level);
    lines.extend(Snapshot::of(top_level).lines);
    lines
}

/// What can be seen of the objects when shown wide and narrow, and after the sources of their
/// bindings have changed.
pub fn live(layout: &Layout, top_level: Vec<glib::Object>) -> Vec<String> {
    let mut lines = Vec::new();
    let mut record = |stage: &str, seen: Vec<String>| {
        lines.extend(seen.iter().map(|line| format!("{stage}: {line}")));
    };
    let mut widgets = top_level
        .iter()
        .filter_map(|it| it.downcast_ref::<gtk::Widget>());
    let window = widgets
        .find(|it| it.parent().is_none() && !it.is::<gtk::Popover>())
        .map(window_of);
    if let Some(window) = &window {
        for width in [900, 360] {
            window.set_visible(false);
            window.set_default_size(width, 500);
            window.set_visible(true);
            hold_still(layout, &top_level);
            record("pixels", vec![pixels(window)]);
        }
    }
    let shown = Snapshot::of(&top_level);
    record("shown", shown.lines);
    // GTK 4.8 looks at an editable label 100 ms after it loses the focus, even if it is gone.
    let labels = shown
        .objects
        .iter()
        .filter(|it| it.is::<gtk::EditableLabel>());
    labels.cloned().for_each(std::mem::forget);
    window.inspect(|window| window.set_visible(false));

    CALLS.take();
    let has_bindings = change_sources(layout, shown.objects);
    record("calls", CALLS.take());
    if has_bindings {
        record("changed", Snapshot::of(&top_level).lines);
    }
    drop(top_level);
    clean_up();
    lines
}

/// An avatar with no text picks its colour at random, and a spinner turns by the clock.
fn hold_still(layout: &Layout, top_level: &[glib::Object]) {
    if !["AdwAvatar", "AdwSpinner"]
        .iter()
        .any(|class| layout.xml().contains(class))
    {
        return;
    }
    for object in Snapshot::of(top_level).objects {
        if let Some(avatar) = object.downcast_ref::<adw::Avatar>()
            && avatar.text().is_none_or(|text| text.is_empty())
        {
            avatar.set_text(Some("Unnamed"));
        }
        match object.type_().name() {
            "AdwSpinner" => object.set_property("opacity", 0.0),
            "AdwSpinnerPaintable" => object.set_property("widget", None::<gtk::Widget>),
            _ => {}
        }
    }
}

pub fn clean_up() {
    for window in gtk::Window::list_toplevels() {
        window.downcast::<gtk::Window>().unwrap().destroy();
    }
    settle();
    take_logs();
    CLOSURES.take();
}

pub fn window_of(widget: &gtk::Widget) -> gtk::Window {
    #[cfg(feature = "newest")]
    if let Some(dialog) = widget.downcast_ref::<adw::Dialog>() {
        let window = adw::Window::new();
        adw::prelude::AdwDialogExt::present(dialog, Some(&window));
        return window.upcast();
    }
    let own = widget.clone().downcast();
    own.unwrap_or_else(|child| gtk::Window::builder().child(&child).build())
}

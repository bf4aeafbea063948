//! The windows and widgets on the private display, which has no window manager.

use super::wait;
use crate::template::KeepFloating;
use gtk::prelude::*;
use gtk::{gdk, glib, graphene};
use std::cell::RefCell;
use std::iter::successors;

thread_local! {
    static POPOVERS: RefCell<Vec<glib::WeakRef<gtk::Popover>>> = const { RefCell::new(Vec::new()) };
}

/// Presents the window of `widget`, gives it the keyboard, and waits until it is drawn. A widget
/// that is in no window gets a new one. The window is destroyed when the test ends.
///
/// # Panics
///
/// If the widget is inside an `AdwDialog` that has not been presented.
#[track_caller]
pub fn show(widget: &impl IsA<gtk::Widget>) -> gtk::Window {
    let Some(top) = topmost(widget.as_ref()) else {
        panic!(
            "cannot show {}: present its dialog first",
            describe(widget.as_ref())
        );
    };
    let window = top.downcast().unwrap_or_else(|child: gtk::Widget| {
        let window = gtk::Window::builder().child(&child);
        window.default_width(400).default_height(300).build()
    });
    window.present();
    wait::settle();
    activate(&window);
    wait::settle();
    window
}

/// Raises and focuses `window`, as a window manager would before input reaches it.
#[track_caller]
pub(super) fn activate(window: &gtk::Window) {
    // Raising the window would bury its own popovers.
    if window.is_active() && !open_popovers(window).is_empty() {
        return;
    }
    if let Some(toplevel) = window.surface().and_downcast::<gdk::Toplevel>() {
        toplevel.focus(gdk::CURRENT_TIME);
    }
    wait::deliver();
}

pub(super) fn display() -> gdk::Display {
    gdk::Display::default().expect("GTK has a display once it has started")
}

pub(super) fn settings() -> gtk::Settings {
    gtk::Settings::for_display(&display())
}

fn all() -> impl Iterator<Item = gtk::Window> {
    let toplevels = gtk::Window::list_toplevels().into_iter();
    toplevels.filter_map(|widget| widget.downcast().ok())
}

pub(super) fn shown() -> impl Iterator<Item = gtk::Window> {
    all().filter(WidgetExt::is_mapped)
}

/// GTK keeps the grab of a popover whose window goes while it is open, and that would swallow the
/// input of later tests. So popovers are noted while they can still be found.
pub(super) fn note_popovers() {
    let open: Vec<_> = shown().flat_map(|window| open_popovers(&window)).collect();
    POPOVERS.with_borrow_mut(|noted| noted.extend(open.iter().map(ObjectExt::downgrade)));
}

pub(super) fn has_had_popover() -> bool {
    POPOVERS.with_borrow(|noted| !noted.is_empty())
}

pub(super) fn destroy_all() {
    note_popovers();
    for popover in POPOVERS.take().iter().filter_map(glib::WeakRef::upgrade) {
        popover.set_visible(false);
    }
    // GTK 4.8 looks at an editable label 100 ms after it loses the focus, even if it is gone.
    let mut labels: Vec<_> = all().flat_map(|window| tree(window.upcast_ref())).collect();
    labels.retain(|widget| widget.is::<gtk::EditableLabel>());
    all().for_each(|window| window.destroy());
    if !labels.is_empty() {
        glib::timeout_add_local_once(std::time::Duration::from_secs(1), move || drop(labels));
    }
}

/// `top` and every widget inside it, each before its children and its later siblings.
pub(super) fn tree(top: &gtk::Widget) -> Vec<gtk::Widget> {
    let (mut widgets, mut unvisited) = (Vec::new(), vec![top.clone()]);
    while let Some(widget) = unvisited.pop() {
        // GTK lends its one tooltip window to whichever window needs it.
        let children = successors(widget.last_child(), WidgetExt::prev_sibling)
            .filter(|child| child.type_().name() != "GtkTooltipWindow");
        unvisited.extend(children);
        widgets.push(widget);
    }
    widgets
}

pub(super) fn open_popovers(inside: &impl IsA<gtk::Widget>) -> Vec<gtk::Popover> {
    let mapped = tree(inside.as_ref()).into_iter().filter(|w| w.is_mapped());
    mapped.filter_map(|widget| widget.downcast().ok()).collect()
}

/// Where a point of a shown widget is on the screen.
pub(super) fn on_screen(widget: &gtk::Widget, point: graphene::Point) -> Option<graphene::Point> {
    let native = widget.native()?;
    let point = widget.compute_point(&native, &point)?;
    let (mut x, mut y) = native.surface_transform();
    // With no window manager, every toplevel sits at the origin.
    let mut surface = native.surface();
    while let Some(popup) = surface.and_downcast::<gdk::Popup>() {
        x += f64::from(popup.position_x());
        y += f64::from(popup.position_y());
        surface = popup.parent();
    }
    Some(graphene::Point::new(
        point.x() + x as f32,
        point.y() + y as f32,
    ))
}

/// Names an object in a message: its class, and its id or label if it has one.
pub(super) fn describe(object: &impl IsA<glib::Object>) -> String {
    let object = object.as_ref();
    let text = |name: &str| {
        object.find_property(name)?;
        object.property_value(name).get::<String>().ok()
    };
    let name = (object.dynamic_cast_ref::<gtk::Buildable>())
        .and_then(|buildable| buildable.buildable_id().map(String::from))
        .filter(|id| !id.starts_with(bind_table::names::MADE_UP))
        .or_else(|| text("label"))
        .or_else(|| text("title"));
    match name {
        Some(name) => format!("{} {name:?}", object.type_()),
        None => object.type_().to_string(),
    }
}

/// The last ancestor of `widget`, unless that is floating, as the inside of an `AdwDialog` is until
/// it is presented. `parent()` would sink such a widget and then free it.
fn topmost(widget: &gtk::Widget) -> Option<gtk::Widget> {
    let top = std::iter::successors(Some(widget.clone()), |it| it.property("parent")).last()?;
    let is_floating = KeepFloating::new(&top).was_floating();
    (!is_floating).then_some(top)
}

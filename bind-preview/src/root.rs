//! Which widget of a layout is shown, and in what.

use crate::stand_ins;
use gtk::{glib, prelude::*};

/// The template, or else the first window, or else the first widget. Popovers and dialogs come last.
pub fn root_of(builder: &gtk::Builder, layout: &stand_ins::Standalone) -> Option<gtk::Widget> {
    let mut widgets = (layout.outermost.iter()).filter_map(|it| builder.object::<gtk::Widget>(it));
    if layout.has_template {
        return widgets.next();
    }
    let is_overlay = |it: &gtk::Widget| {
        is_dialog(it)
            || it.is::<gtk::Popover>()
            || it.is::<gtk::Dialog>()
            || is_a(it, "AdwMessageDialog")
    };
    let free = widgets.filter(|it| it.parent().is_none());
    free.min_by_key(|it| (is_overlay(it), !it.is::<gtk::Window>()))
}

/// The widget in the parent that its class is made for.
pub fn holder_of(widget: &gtk::Widget) -> gtk::Widget {
    if let Some(popover) = widget.downcast_ref::<gtk::Popover>() {
        popover.set_autohide(false);
        let button = gtk::MenuButton::builder().popover(popover);
        let button = button
            .halign(gtk::Align::Center)
            .valign(gtk::Align::Start)
            .build();
        button.connect_map(|button| {
            let button = button.clone();
            glib::idle_add_local_once(move || {
                if button.is_mapped() {
                    button.popup();
                }
            });
        });
        return button.upcast();
    }
    widget.set_visible(true);
    if !widget.is::<gtk::ListBoxRow>() {
        return widget.clone();
    }
    let list = gtk::ListBox::builder().selection_mode(gtk::SelectionMode::None);
    let list = list.valign(gtk::Align::Start).build();
    list.append(widget);
    list.upcast()
}

pub fn is_dialog(widget: &gtk::Widget) -> bool {
    is_a(widget, "AdwDialog")
}

/// For the classes that the bindings have only with a version feature.
fn is_a(widget: &gtk::Widget, class: &str) -> bool {
    glib::Type::from_name(class).is_some_and(|it| widget.type_().is_a(it))
}

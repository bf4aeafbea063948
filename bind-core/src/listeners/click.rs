//! `on_click` and `on_long_click`.

use std::rc::Rc;

use gtk::{glib, prelude::*};

use super::{
    change::follow,
    has_signal, hit,
    press::{self, Press},
    toggles,
};
use crate::{base::Connection, handler::Link};

const CLICK: &str = "bind-click";
const LONG_CLICK: &str = "bind-long-click";

pub fn on_click(link: &Rc<Link>, object: &glib::Object) {
    let Some(widget) = object.downcast_ref::<gtk::Widget>() else {
        return;
    };
    link.is_command.set(!toggles(object));
    if let Some(button) = widget.downcast_ref::<gtk::Button>() {
        let sender = link.clone();
        link.keep_connection(
            button.connect_clicked(move |it| drop(sender.send_from(it.upcast_ref(), &[]))),
        );
    } else if has_signal(object, "clicked") {
        on_signal(link, widget, "clicked");
    } else if widget.is::<gtk::Editable>() {
        // Even as a row, it takes a click for itself and is not activated by one.
        on_pointer_click(link, widget);
    } else if let Some(button) = hit::wrapped_button(widget) {
        on_signal(link, &button, "clicked");
    } else if let Some(row) = widget.downcast_ref::<gtk::ListBoxRow>() {
        on_row_click(link, row);
        // A switch row's switch is the row, though a click on it does not activate the row.
        if row.has_property("active")
            && row.has_property("activatable-widget")
            && let Some(switch) = row.property::<Option<gtk::Widget>>("activatable-widget")
        {
            on_pointer_click(link, &switch);
        }
    } else {
        on_pointer_click(link, widget);
        // These are activated by the keyboard alone.
        if widget.is::<gtk::CheckButton>() || widget.is::<gtk::Switch>() {
            on_signal(link, widget, "activate");
        }
    }
}

fn on_signal(link: &Rc<Link>, object: &impl IsA<glib::Object>, signal: &str) {
    link.watch(object, signal, |link, _| drop(link.send(&[])));
}

fn on_pointer_click(link: &Rc<Link>, widget: &gtk::Widget) {
    let sender = link.clone();
    press::track(link, widget, CLICK, false, move |widget, press| {
        let clicked = matches!(press, Press::Up(Some(point))
            if !hit::is_for_inner_widget(widget, point, CLICK));
        if clicked {
            sender.send(&[]);
        }
        clicked
    });
}

fn on_row_click(link: &Rc<Link>, row: &gtk::ListBoxRow) {
    // A row that expands has a header row of its own, above those that it reveals.
    let mut firsts = std::iter::successors(row.first_child(), WidgetExt::first_child);
    let header = row
        .has_property("expanded")
        .then(|| firsts.find_map(|it| it.downcast().ok()));
    let row = &header.flatten().unwrap_or_else(|| row.clone());
    // libadwaita's rows are not activatable until someone asks.
    row.set_activatable(true);
    // A combo row inherits this signal, but opens its popup instead of emitting it.
    if has_signal(row.upcast_ref(), "activated") && !row.has_property("selected-item") {
        return on_signal(link, row, "activated");
    }
    let (sender, weak) = (link.clone(), row.downgrade());
    follow(link, row.upcast_ref(), "parent", move |parent| {
        let (sender, row) = (sender.clone(), weak.clone());
        let list = parent.downcast_ref::<gtk::ListBox>();
        Vec::from_iter(list.map(|list| {
            Connection::to(list, "row-activated", move |values| {
                if values[0].get().ok() == row.upgrade() {
                    sender.send(&[]);
                }
            })
        }))
    });
}

pub fn on_long_click(link: &Rc<Link>, object: &glib::Object) {
    let Some(widget) = object.downcast_ref::<gtk::Widget>() else {
        return;
    };
    link.is_command.set(true);
    let sender = link.clone();
    press::track(
        link,
        widget,
        LONG_CLICK,
        true,
        move |widget, press| match press {
            Press::Long((x, y)) if !hit::is_for_inner_widget(widget, (x, y), LONG_CLICK) => {
                sender.send(&[x.to_value(), y.to_value()]);
                true
            }
            _ => false,
        },
    );
}

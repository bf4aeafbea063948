//! `on_item_selected`.

use std::rc::Rc;

use gtk::{glib, prelude::*};

use super::change::{Change, follow};
use crate::handler::{Connection, Link};

/// The first selected item, and enough of the rest to see that a multiple selection has changed.
/// The item counts too: when a selected item is removed, its neighbour takes its position.
#[derive(PartialEq, Default)]
struct Selection {
    first: Option<u32>,
    item: Option<glib::Object>,
    size_and_last: (u64, u32),
}

pub fn on_item_selected(link: &Rc<Link>, chooser: &glib::Object) {
    let change = Change::new(link, chooser, read, |selection| {
        vec![
            selection
                .first
                .unwrap_or(gtk::INVALID_LIST_POSITION)
                .to_value(),
        ]
    });
    if chooser.is::<gtk::ListBox>() {
        change.report_on(chooser, "selected-rows-changed");
        change.report_on(chooser, "row-selected");
    } else if chooser.is::<gtk::FlowBox>() {
        change.report_on(chooser, "selected-children-changed");
    } else if chooser.is::<gtk::SelectionModel>() || chooser.has_property("selected") {
        link.keep(connections(&change, chooser));
    } else {
        let followed = change.clone();
        follow(link, chooser, "model", move |model| {
            connections(&followed, model)
        });
        change.report_on(chooser, "notify::model");
    }
}

fn connections(change: &Rc<Change<Selection>>, source: &glib::Object) -> Vec<Connection> {
    // A single selection is consistent only by the time that it notifies.
    let signals = if source.has_property("selected-item") {
        ["notify::selected", "notify::selected-item"]
    } else {
        ["selection-changed", "items-changed"]
    };
    signals
        .map(|signal| change.connection(source, signal))
        .into()
}

fn read(chooser: &glib::Object) -> Selection {
    if let Some(list) = chooser.downcast_ref::<gtk::ListBox>() {
        of_children(&list.selected_rows(), ListBoxRowExt::index)
    } else if let Some(flow) = chooser.downcast_ref::<gtk::FlowBox>() {
        of_children(&flow.selected_children(), FlowBoxChildExt::index)
    } else if chooser.has_property("selected-item") {
        let first =
            Some(chooser.property("selected")).filter(|&at| at != gtk::INVALID_LIST_POSITION);
        Selection {
            first,
            item: chooser.property("selected-item"),
            ..Selection::default()
        }
    } else if let Some(model) = chooser.downcast_ref::<gtk::SelectionModel>() {
        let selected = model.selection();
        let first = (!selected.is_empty()).then(|| selected.minimum());
        let item = first.and_then(|first| model.item(first));
        Selection {
            first,
            item,
            size_and_last: (selected.size(), selected.maximum()),
        }
    } else {
        chooser
            .property::<Option<glib::Object>>("model")
            .as_ref()
            .map(read)
            .unwrap_or_default()
    }
}

fn of_children<C: IsA<glib::Object>>(selected: &[C], index: fn(&C) -> i32) -> Selection {
    let position = |child: Option<&C>| child.and_then(|child| index(child).try_into().ok());
    Selection {
        first: position(selected.first()),
        item: selected.first().map(|child| child.clone().upcast()),
        size_and_last: (
            selected.len() as u64,
            position(selected.last()).unwrap_or_default(),
        ),
    }
}

//! `on_item_selected`.

use std::rc::Rc;

use gtk::{glib, prelude::*};

use super::{
    change::{Change, follow},
    item_position::item_values,
};
use crate::{
    base::Connection,
    handler::Link,
    list::{self, item_of_child},
};

struct Selection {
    positions: gtk::Bitset,
    /// When a selected item is removed, its neighbour takes its position.
    first_item: Option<glib::Object>,
}

impl Selection {
    fn new(positions: impl IntoIterator<Item = u32>, first_item: Option<glib::Object>) -> Self {
        let set = gtk::Bitset::new_empty();
        for position in positions {
            set.add(position);
        }
        Self {
            positions: set,
            first_item,
        }
    }
}

impl PartialEq for Selection {
    fn eq(&self, other: &Self) -> bool {
        self.first_item == other.first_item && self.positions.equals(&other.positions)
    }
}

pub fn on_item_selected(link: &Rc<Link>, chooser: &glib::Object) {
    // The minimum of an empty set is the invalid position.
    let first = |it: &Selection| {
        let child = it.first_item.and_downcast_ref();
        let item = child.map_or_else(|| it.first_item.clone(), item_of_child);
        Some(item_values(it.positions.minimum(), item))
    };
    let change = Change::new(link, chooser, read, first);
    if chooser.is::<gtk::ListBox>() {
        change.report_on(chooser, "selected-rows-changed");
        change.report_on(chooser, "row-selected");
    } else if chooser.is::<gtk::FlowBox>() {
        change.report_on(chooser, "selected-children-changed");
    } else if chooser.has_property("toggles") {
        change.report_on(chooser, "notify::active");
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
    let connect = |signal| {
        let (change, weak) = (change.clone(), source.downgrade());
        // A listing moves a selected item by removing it and selecting it again.
        Connection::to(source, signal, move |_| {
            let change = change.clone();
            weak.upgrade()
                .inspect(|source| list::once_settled(source, move || change.report()));
        })
    };
    signals.map(connect).into()
}

fn read(chooser: &glib::Object) -> Selection {
    if let Some(list) = chooser.downcast_ref::<gtk::ListBox>() {
        of_children(&list.selected_rows(), ListBoxRowExt::index)
    } else if let Some(flow) = chooser.downcast_ref::<gtk::FlowBox>() {
        of_children(&flow.selected_children(), FlowBoxChildExt::index)
    } else if chooser.has_property("selected-item") {
        let position = Some(chooser.property("selected"));
        let position = position.filter(|&it| it != gtk::INVALID_LIST_POSITION);
        Selection::new(position, chooser.property("selected-item"))
    } else if chooser.has_property("toggles") {
        read(&chooser.property("toggles"))
    } else if let Some(model) = chooser.downcast_ref::<gtk::SelectionModel>() {
        let positions = model.selection().copy();
        Selection {
            first_item: model.item(positions.minimum()),
            positions,
        }
    } else {
        let model = chooser.property::<Option<glib::Object>>("model");
        model
            .as_ref()
            .map_or_else(|| Selection::new([], None), read)
    }
}

fn of_children<C: IsA<glib::Object>>(selected: &[C], index: fn(&C) -> i32) -> Selection {
    let positions = selected.iter().filter_map(|it| index(it).try_into().ok());
    Selection::new(positions, selected.first().map(|it| it.clone().upcast()))
}

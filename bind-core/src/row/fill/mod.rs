//! `#[bind_rows]` and `#[column]`: what generated code fills a container with.

mod children;
mod chooser;
mod parent;
mod text;
mod top;
mod types;

use gtk::{glib, prelude::*};

pub use self::{text::*, types::*};
use super::{Maker, factory_of};
use crate::{base::Connection, handler::Call, list::Listing, view::Instance};

/// The option `select`.
#[derive(Clone, Copy, PartialEq)]
pub enum Select {
    None,
    One,
    Several,
}

/// What one container is filled with.
pub struct Filling {
    pub row: Option<Maker>,
    pub header: Option<Maker>,
    pub select: Option<Select>,
}

pub fn fill<L: Rows>(call: &Call<'_>, container: &glib::Object, rows: &L, filling: Filling) {
    let (view, listing) = (call.instance(), rows.listing());
    let is_multiple = parent::selects_several(container) && filling.select.is_none();
    if filling.select == Some(Select::Several) || (is_multiple && L::HAS_SELECTION) {
        listing.select_several();
    }
    if let Some(table) = container.downcast_ref() {
        sort_by_columns(view, table, listing.clone());
    }
    let selects = filling
        .select
        .map_or(L::HAS_SELECTION, |it| it != Select::None);
    let selection = (listing.current_selection(), selects);
    fill_untyped(call, container, listing.shown(), selection, filling);
}

/// Not generic, so that it is compiled once for all lists.
fn fill_untyped(
    call: &Call<'_>,
    container: &glib::Object,
    items: &gtk::gio::ListModel,
    (own_selection, selects): (&gtk::SelectionModel, bool),
    Filling {
        row,
        header,
        select,
    }: Filling,
) {
    let (view, selection) = (call.instance(), selects.then_some(own_selection));
    if let (Some(parent), Some(row)) = (parent::Parent::of(container), &row) {
        select.inspect(|&select| parent.set_mode(select));
        return children::fill(view, parent, items, selection, row.clone());
    }
    for (property, maker) in [("factory", row), ("header-factory", header)] {
        if let Some(maker) = maker {
            container.set_property(property, factory_of(maker));
        }
    }
    let widget = container.downcast_ref::<gtk::Widget>();
    let Some(scrollable) = widget.filter(|it| it.is::<gtk::Scrollable>()) else {
        return chooser::fill(view, container, items, own_selection);
    };
    let none = || gtk::NoSelection::new(Some(items.clone())).upcast();
    let model = selection.cloned().unwrap_or_else(none);
    container.set_property("model", &model);
    view.keep(top::stay_at_the_top(scrollable, &model));
}

/// Gives a column its cells. This comes before its view has items: GTK 4.8 would not fill them.
pub fn fill_column(column: &glib::Object, cells: Maker, sorter: Option<gtk::CustomSorter>) {
    column.set_property("factory", factory_of(cells));
    if let Some(sorter) = sorter {
        column.set_property("sorter", sorter);
    }
}

fn sort_by_columns<T>(view: &Instance, table: &gtk::ColumnView, listing: Listing<T>) {
    if let Some(sorter) = table.sorter() {
        let id = sorter.connect_changed(move |sorter, _| listing.sort_as(sorter));
        view.keep(Connection::new(&sorter, id));
    }
}

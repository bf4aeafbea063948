//! `List<T>` under GTK's own models and list widgets.

mod changes;
mod dropping;
mod filling;
mod follows;
mod listing;
mod random;
mod rows;
mod stacked;
mod views;

use bind_core::list::{self, List, Query};
use gtk::gio;
use gtk::prelude::*;

fn shown(model: &impl IsA<gio::ListModel>) -> Vec<u32> {
    let item = |position| *list::item_at(model, position).unwrap();
    (0..model.n_items()).map(item).collect()
}

/// The numbers of `list` in order, without those below the query.
fn sorted_and_filtered(list: &List<u32>) -> (gtk::FilterListModel, Query<u32>) {
    let least = Query::new(0, |number: &u32, least| number >= least);
    let sorted = gtk::SortListModel::new(Some(list.clone()), Some(list::sorter(u32::cmp)));
    (list::filtered(&sorted, &least.filter()), least)
}

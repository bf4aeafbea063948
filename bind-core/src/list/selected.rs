//! Reads and sets the whole selection of any selection model.

use gtk::prelude::*;

pub(crate) fn positions(selection: &gtk::SelectionModel) -> Vec<u32> {
    let selected = selection.selection();
    let found = gtk::BitsetIter::init_first(&selected);
    found.map_or_else(Vec::new, |(rest, first)| {
        [first].into_iter().chain(rest).collect()
    })
}

/// A single selection takes the first of `positions`.
pub(crate) fn select_only(
    selection: &gtk::SelectionModel,
    positions: impl IntoIterator<Item = u32>,
) {
    let wanted = gtk::Bitset::new_empty();
    for position in positions {
        wanted.add(position);
    }
    if wanted.equals(&selection.selection()) {
        return;
    }
    if let Some(single) = selection.downcast_ref::<gtk::SingleSelection>() {
        // Newer GTK holds programs too to `can-unselect`.
        let can_unselect = single.can_unselect();
        single.set_can_unselect(true);
        // The minimum of an empty set is the invalid position.
        single.set_selected(wanted.minimum());
        single.set_can_unselect(can_unselect);
    } else {
        selection.set_selection(&wanted, &gtk::Bitset::new_range(0, selection.n_items()));
    }
}

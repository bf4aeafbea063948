//! Items and positions as seen through the models that are stacked on a list.

use super::{List, addresses::address, payload, selected::positions, typed::values_of};
use crate::base::LOG_DOMAIN;
use gtk::prelude::*;
use gtk::{gio, glib};
use std::any::type_name;
use std::rc::Rc;

/// The item at `position` of a sorted, filtered or selection model over a `List<T>`.
pub fn item_at<T: 'static>(model: &impl IsA<gio::ListModel>, position: u32) -> Option<Rc<T>> {
    expect_value(&model.item(position)?)
}

/// The selected item of a selection model over a `List<T>`; of several, the first.
pub fn selected_item<T: 'static>(selection: &impl IsA<gtk::SelectionModel>) -> Option<Rc<T>> {
    expect_value(&selected_objects(selection.as_ref()).next()?)
}

/// The selected items of a selection model over a `List<T>`, in the order in which they are shown.
pub fn selected_items<T: 'static>(selection: &impl IsA<gtk::SelectionModel>) -> Vec<Rc<T>> {
    let objects = selected_objects(selection.as_ref());
    objects.filter_map(|object| expect_value(&object)).collect()
}

impl<T> List<T> {
    /// Where this list keeps the item that `model` shows at `position`.
    #[must_use]
    pub fn source_position(&self, model: &impl IsA<gio::ListModel>, position: u32) -> Option<u32> {
        Some(self.store().position_of(&model.item(position)?)? as u32)
    }

    /// Where `model` shows the item that this list keeps at `position`, for example to select it.
    /// It is `None` if the item is filtered out. This searches `model`.
    #[must_use]
    pub fn shown_position(&self, model: &impl IsA<gio::ListModel>, position: u32) -> Option<u32> {
        let store = self.store();
        let wanted = store.items().get(position as usize)?.clone();
        let key = |value| store.identities.key(value);
        let is_it = |object| store.value_of(&object).map(key) == Some(key(address(&wanted)));
        (0..model.n_items()).find(|&shown| model.item(shown).is_some_and(is_it))
    }

    /// Where this list keeps the selected item; of several, the first.
    #[must_use]
    pub fn selected_position(&self, selection: &impl IsA<gtk::SelectionModel>) -> Option<u32> {
        let object = selected_objects(selection.as_ref()).next()?;
        Some(self.store().position_of(&object)? as u32)
    }

    /// Removes the selected items with one signal, and returns them in this list's order.
    pub fn remove_selected(&self, selection: &impl IsA<gtk::SelectionModel>) -> Vec<Rc<T>> {
        let objects = Vec::from_iter(selected_objects(selection.as_ref()));
        let values = objects.iter().filter_map(|it| self.store().value_of(it));
        values_of(&self.remove_all(values))
    }
}

/// The value behind an object of a `List<T>`, or of any model over one, such as the `item` of a
/// `GtkListItem`. It is `None` for any other object.
///
/// ```
/// use bind_core::{List, list};
/// use gtk::prelude::*;
///
/// let object = List::from_iter(["fig"]).item(0).unwrap();
/// assert_eq!(list::value_in::<&str>(&object).as_deref(), Some(&"fig"));
/// ```
#[must_use]
pub fn value_in<T: 'static>(object: &glib::Object) -> Option<Rc<T>> {
    match object.downcast_ref::<gtk::TreeListRow>() {
        Some(row) => value_in(&row.item()?),
        None => payload(object)?.downcast().ok(),
    }
}

/// Asking for the wrong type is a mistake, and must not pass for an empty model.
fn expect_value<T: 'static>(object: &glib::Object) -> Option<Rc<T>> {
    let value = value_in(object);
    if value.is_none() {
        let item_type = type_name::<T>();
        glib::g_critical!(
            LOG_DOMAIN,
            "the model's items are not from a `List<{item_type}>`"
        );
    }
    value
}

fn selected_objects(selection: &gtk::SelectionModel) -> impl Iterator<Item = glib::Object> {
    (positions(selection).into_iter()).filter_map(move |position| selection.item(position))
}

//! Sorters with typed closures.

use super::callback::Callback;
use super::columns::answer_probe;
use super::order::{Sorter, rule};
use super::stacked::value_in;
use gtk::glib;
use gtk::prelude::*;
use std::cmp::Ordering;

/// A sorter for the items of a [`List<T>`](super::List), for a `SortListModel` or a column.
///
/// If `compare` panics or meets another type, a critical is logged and the sorting stops.
#[track_caller]
pub fn sorter<T: 'static>(compare: impl Fn(&T, &T) -> Ordering + 'static) -> gtk::CustomSorter {
    let sorter: Sorter<T> = rule::<T, _>("sorter", compare);
    gtk::CustomSorter::new(move |a, b| {
        let compare = || Some((sorter.function)(&*value_in(a)?, &*value_in(b)?));
        let order = answer_probe(a, &sorter).or_else(|| sorter.callback.run(compare));
        order.unwrap_or(Ordering::Equal).into()
    })
}

/// Like [`sorter`], for a model of `GObject`s, such as a `gio::ListStore`.
#[track_caller]
pub fn object_sorter<T: IsA<glib::Object>>(
    compare: impl Fn(&T, &T) -> Ordering + 'static,
) -> gtk::CustomSorter {
    let callback = Callback::new::<T>("sorter");
    gtk::CustomSorter::new(move |a, b| {
        let order = callback.run(|| Some(compare(a.downcast_ref()?, b.downcast_ref()?)));
        order.unwrap_or(Ordering::Equal).into()
    })
}

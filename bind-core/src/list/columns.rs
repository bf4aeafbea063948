//! Finds out by which columns a column view sorts.
//!
//! Only GTK 4.10 tells, and its sorter compares nothing but objects. So that sorter is given two
//! probes to compare. It asks the sorters of the clicked columns in turn, and ours own up.

use super::order::Sorter;
use gtk::glib::{self, BoxedAnyObject};
use gtk::prelude::*;
use std::cmp::Ordering;

struct Probe<T> {
    asked: Vec<Sorter<T>>,
    /// How many sorters call the probes equal, before one calls the first smaller.
    undecided: usize,
}

/// What `sorter` is to answer, if `object` is a probe.
pub(super) fn answer_probe<T: 'static>(
    object: &glib::Object,
    sorter: &Sorter<T>,
) -> Option<Ordering> {
    let mut boxed = object.downcast_ref::<BoxedAnyObject>()?.clone();
    let mut probe = boxed.try_borrow_mut::<Probe<T>>().ok()?;
    probe.asked.push(sorter.clone());
    Some(match probe.asked.len() > probe.undecided {
        true => Ordering::Less,
        false => Ordering::Equal,
    })
}

/// The typed sorters inside `of_view`, the one that decides first, each with whether it is reversed.
pub(super) fn clicked_columns<T: 'static>(of_view: &gtk::Sorter) -> Vec<(Sorter<T>, bool)> {
    let nth = |undecided| {
        let asked = Vec::new();
        let probe = BoxedAnyObject::new(Probe::<T> { asked, undecided });
        let order = of_view.compare(&probe, &BoxedAnyObject::new(()));
        let sorter = probe.borrow::<Probe<T>>().asked.get(undecided).cloned()?;
        Some((sorter, order == gtk::Ordering::Larger))
    };
    (0..).map_while(nth).collect()
}

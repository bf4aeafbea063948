//! `Listing<T>`: a list as the user sees it.

use super::List;
use super::columns::clicked_columns;
use super::follower::Follower;
use super::model::Model;
use super::order::rule;
use super::selecting::Selections;
use super::showing::Manner;
use gtk::{gio, prelude::*};
use std::cmp::Ordering;
use std::rc::Rc;
use std::{fmt, mem};

/// A [`List`] as the user sees it: sorted, filtered, in sections, and with a selection.
/// A clone is another handle to it.
///
/// It does the job of GTK's `SortListModel`, `FilterListModel` and selection models, but on the
/// Rust values themselves, which is several times quicker. It follows every change of its list,
/// and an item stays selected for as long as it is shown. Its filter and its order follow the
/// states and lists that they read, and a binding that reads the listing follows it.
///
/// More than 5,000 items are sorted between frames, when the order is new or they are added in one
/// go. Until that is done, a view shows what it showed before.
///
/// ```
/// use bind_core::{List, Listing};
/// # bind_core::testing::run(|| {
/// let fruit = Listing::new(&List::from_iter(["pear", "fig", "peach"]));
/// fruit.sort_by(|a, b| a.cmp(b));
/// fruit.filter_by(|name| name.starts_with("pea"));
/// fruit.list().push("peanut");
/// assert_eq!(fruit.iter().map(|name| *name).collect::<Vec<_>>(), ["peach", "peanut", "pear"]);
/// # });
/// ```
pub struct Listing<T: 'static> {
    pub(super) selections: Rc<Selections>,
    pub(super) follower: Rc<Follower<T>>,
    model: Model,
}

impl<T> Listing<T> {
    /// Shows all of `list` in its own order, with nothing selected.
    #[must_use]
    pub fn new(list: &List<T>) -> Self {
        let (follower, model) = Follower::start(list);
        let selections = Selections::of(model.upcast_ref());
        follower.selection.set(Some(selections.current()));
        Self {
            selections,
            follower,
            model,
        }
    }

    /// All the items, shown or not. This is where to add, edit and remove them.
    #[must_use]
    pub fn list(&self) -> &List<T> {
        &self.follower.list
    }

    /// Keeps the items in this order from now on. Equal ones come in the order of the list.
    /// Sections and clicked columns come first. A view whose items move starts again at its top.
    ///
    /// If `compare` panics, a critical is logged and the sorting stops.
    #[track_caller]
    pub fn sort_by(&self, compare: impl Fn(&T, &T) -> Ordering + 'static) {
        let sorter = rule::<T, _>("sorter", compare);
        (self.follower)
            .run(|it| it.set_order(Manner::FromTheTop, |order| order.own.replace(sorter)));
    }

    /// Groups the items with equal keys into sections, in the order of the keys. From GTK 4.12 on,
    /// a view shows a header above each: see `header` of [`#[bind_rows]`](macro@crate::BindView).
    ///
    /// If `key` panics, a critical is logged and the grouping stops.
    #[track_caller]
    pub fn sections_by<K: Ord>(&self, key: impl Fn(&T) -> K + 'static) {
        let sorter = rule::<T, _>("key of sections", move |a: &T, b: &T| key(a).cmp(&key(b)));
        (self.follower)
            .run(|it| it.set_order(Manner::NewSections, |order| order.sections.replace(sorter)));
    }

    /// Shows only the items that `matches` from now on, in place of any earlier filter.
    ///
    /// If `matches` panics, a critical is logged and the filter hides no more.
    #[track_caller]
    pub fn filter_by(&self, matches: impl Fn(&T) -> bool + 'static) {
        let filter = rule::<T, _>("filter", matches);
        self.follower.run(|it| it.set_filter(filter));
    }

    /// The number of items that match the filter.
    #[must_use]
    pub fn len(&self) -> u32 {
        self.follower.read();
        self.model.n_items() + self.follower.waiting.get()
    }

    /// Whether no item matches the filter.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The item that a view shows now at `position`, such as the one that `on_item_click` names.
    #[must_use]
    pub fn get(&self, position: u32) -> Option<Rc<T>> {
        self.follower.read();
        self.follower.values([position as usize].into_iter()).pop()
    }

    /// The items that match the filter, in order.
    pub fn iter(&self) -> std::vec::IntoIter<Rc<T>> {
        self.read_in_order();
        let places = 0..self.model.n_items() as usize;
        self.follower.values(places).into_iter()
    }

    /// Those of them that are in one section with `item`, such as for a total in its header.
    #[must_use]
    pub fn section_of(&self, item: &T) -> Vec<Rc<T>> {
        self.follower.read();
        self.follower.values(self.follower.section_of(item))
    }

    pub(super) fn read_in_order(&self) {
        self.follower.catch_up();
        self.follower.run(|it| _ = it.finish_sorting());
        self.follower.changes.read();
    }

    /// The items with no selection around them.
    pub(crate) fn shown(&self) -> &gio::ListModel {
        self.model.upcast_ref()
    }

    /// Sorts as `of_view`, the sorter of a column view, does now.
    pub(crate) fn sort_as(&self, of_view: &gtk::Sorter) {
        let columns = clicked_columns(of_view);
        (self.follower).run(|it| {
            it.set_order(Manner::FromTheTop, |order| {
                mem::replace(&mut order.columns, columns)
            })
        });
    }
}

/// The listing of a new, empty list.
impl<T> Default for Listing<T> {
    fn default() -> Self {
        Self::new(&List::new())
    }
}

impl<T> Clone for Listing<T> {
    fn clone(&self) -> Self {
        Self {
            selections: self.selections.clone(),
            follower: self.follower.clone(),
            model: self.model.clone(),
        }
    }
}

impl<T> IntoIterator for &Listing<T> {
    type Item = Rc<T>;
    type IntoIter = std::vec::IntoIter<Rc<T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T> fmt::Debug for Listing<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Listing({} of {})", self.len(), self.list().len())
    }
}

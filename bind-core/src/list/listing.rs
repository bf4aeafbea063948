//! `Listing<T>`: a list as the user sees it.

use super::List;
use super::arrangement::Rule;
use super::callback::Callback;
use super::follower::Follower;
use std::cmp::Ordering;
use std::fmt;
use std::rc::Rc;

/// A [`List`] as the user sees it: sorted, filtered, and with at most one item selected.
/// A clone is another handle to it.
///
/// It does the job of GTK's `SortListModel`, `FilterListModel` and `SingleSelection`, but on the
/// Rust values themselves, which is several times quicker. It follows every change of its list,
/// and an item stays selected for as long as it is shown.
///
/// More than 5,000 items are sorted between frames, when the order is new or they are added in one
/// go. Until that is done, a view shows what it showed before.
///
/// ```
/// use bind_core::{List, Listing};
/// # bind_core::testing::run(|| {
/// let fruit = Listing::new(&List::from_iter(["pear", "fig", "peach"]));
/// let view = gtk::ListView::builder().model(fruit.selection()).build();
///
/// fruit.sort_by(|a, b| a.cmp(b));
/// fruit.filter_by(|name| name.starts_with("pea"));
/// fruit.list().push("peanut");
/// assert_eq!(fruit.iter().map(|name| *name).collect::<Vec<_>>(), ["peach", "peanut", "pear"]);
/// # });
/// ```
pub struct Listing<T: 'static> {
    selection: gtk::SingleSelection,
    follower: Rc<Follower<T>>,
}

impl<T> Listing<T> {
    /// Shows all of `list` in its own order, with nothing selected.
    #[must_use]
    pub fn new(list: &List<T>) -> Self {
        let selection = gtk::SingleSelection::builder().autoselect(false).build();
        let follower = Follower::start(list, &selection);
        Self {
            selection,
            follower,
        }
    }

    /// All the items, shown or not. This is where to add, edit and remove them.
    #[must_use]
    pub fn list(&self) -> &List<T> {
        &self.follower.list
    }

    /// The model to give to a list, grid or column view. It goes on working without the listing.
    #[must_use]
    pub fn selection(&self) -> &gtk::SingleSelection {
        &self.selection
    }

    /// Keeps the items in this order from now on. Equal ones come in the order of the list.
    ///
    /// If `compare` panics, a critical is logged and the sorting stops.
    #[track_caller]
    pub fn sort_by(&self, compare: impl Fn(&T, &T) -> Ordering + 'static) {
        let callback = Callback::new::<T>("sorter");
        self.follower.rearrange(|arrangement| {
            let function = Box::new(compare);
            arrangement.set_order(Rule { callback, function })
        });
    }

    /// Shows only the items that `matches` from now on, in place of any earlier filter.
    ///
    /// If `matches` panics, a critical is logged and the filter hides no more.
    #[track_caller]
    pub fn filter_by(&self, matches: impl Fn(&T) -> bool + 'static) {
        let callback = Callback::new::<T>("filter");
        self.follower.rearrange(|arrangement| {
            let function = Box::new(matches);
            arrangement.set_filter(Rule { callback, function })
        });
    }

    /// The number of items that match the filter.
    #[must_use]
    pub fn len(&self) -> u32 {
        self.follower.shown.len() + self.follower.waiting.get()
    }

    /// Whether no item matches the filter.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The item that a view shows now at `position`, such as the one that `on_item_click` names.
    #[must_use]
    pub fn get(&self, position: u32) -> Option<Rc<T>> {
        self.follower.shown.get(position)
    }

    /// The items that match the filter, in order.
    pub fn iter(&self) -> std::vec::IntoIter<Rc<T>> {
        self.follower.finish_sorting();
        self.follower.shown.iter()
    }

    /// The selected item.
    #[must_use]
    pub fn selected(&self) -> Option<Rc<T>> {
        super::selected_item(&self.selection)
    }

    /// Where the [list](Self::list) keeps the selected item.
    #[must_use]
    pub fn selected_in_list(&self) -> Option<u32> {
        self.list().selected_position(&self.selection)
    }

    /// Selects the item that the [list](Self::list) keeps at `position`, or nothing if the filter
    /// hides it.
    ///
    /// # Panics
    ///
    /// If there is no such item.
    #[track_caller]
    pub fn select_in_list(&self, position: u32) {
        self.follower.select(self.list().slot(position).id);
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
            selection: self.selection.clone(),
            follower: self.follower.clone(),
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

//! Lists of plain Rust values.
//!
//! A [`List`] holds them, and a [`Listing`] shows them sorted and filtered. The rest of this module
//! is for GTK's own models, which a column view's sorter or a list of `GObject`s needs:
//!
//! ```
//! use bind_core::list::{self, List, Query};
//! # bind_core::testing::run(|| {
//! let fruit = List::from_iter(["pear", "fig", "peach"]);
//! let search = Query::new("", |name: &&str, start| name.starts_with(start));
//!
//! let by_name = list::sorter(|a: &&str, b: &&str| a.cmp(b));
//! let sorted = gtk::SortListModel::new(Some(fruit.clone()), Some(by_name));
//! let found = list::filtered(&sorted, &search.filter());
//! let selection = gtk::SingleSelection::new(Some(found));
//!
//! search.set("pea");
//! assert_eq!(fruit.selected_position(&selection), Some(2));
//! # });
//! ```
//!
//! With the filter above the sorter, as here, a new query sorts nothing again.

mod arrangement;
mod callback;
mod change;
mod filtering;
mod follower;
mod held;
mod item;
mod listing;
mod merge_sort;
mod search;
mod sorting;
mod stacked;
mod store;
mod tree;
mod typed;

pub use filtering::{Query, filter, object_filter};
pub(crate) use item::{payload, watch};
pub use listing::Listing;
pub use search::filtered;
pub use sorting::{object_sorter, sorter};
pub use stacked::{item_at, selected_item, selected_items};
pub use tree::tree;
pub use typed::List;

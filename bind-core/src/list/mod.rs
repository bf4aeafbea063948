//! Lists of plain Rust values.
//!
//! A [`List`] holds them, and a [`Listing`] shows them sorted and filtered. The rest of this module
//! is for GTK's own models, which a tree or a list of `GObject`s needs:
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

mod addresses;
mod announcing;
mod arrangement;
mod callback;
mod change;
mod columns;
mod entries;
mod filtering;
mod follower;
mod held;
mod identity;
mod item;
mod keyed;
mod listing;
mod merge_sort;
mod model;
mod order;
mod patches;
mod placed;
mod search;
mod sections;
mod selected;
mod selecting;
mod showing;
mod sorting;
mod splicing;
mod stacked;
mod store;
mod tree;
mod typed;
mod untyped;

pub use filtering::{Query, filter, object_filter};
pub(crate) use held::Held;
pub(crate) use item::{payload, watch};
pub use listing::Listing;
pub(crate) use model::{is_settled, once_settled};
pub(crate) use patches::longest_rise;
pub(crate) use placed::{Placed, item_of_child};
pub use search::filtered;
pub(crate) use selected::{positions, select_only};
pub use sorting::{object_sorter, sorter};
pub use stacked::{item_at, selected_item, selected_items, value_in};
pub use tree::tree;
pub use typed::List;

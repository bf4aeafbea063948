//! Trees of plain values.

use super::callback::Callback;
use super::stacked::value_in;
use gtk::gio;
use gtk::prelude::*;

/// A tree whose top level is `roots`: a [`List<T>`](super::List), or a model over one.
///
/// `children` gives the model below an item, or `None` for a leaf. If it panics, a critical is
/// logged and nothing more expands. [`factory`](crate::factory), [`item_at`](super::item_at) and
/// [`selected_item`](super::selected_item) look through the rows of a tree to their items.
///
/// ```
/// use bind_core::{List, list};
/// # bind_core::testing::run(|| {
/// let halves = |&size: &u32| (size > 1).then(|| List::from_iter([size / 2; 2]));
/// let tree = list::tree(&List::from_iter([8_u32]), halves);
///
/// tree.row(0).unwrap().set_expanded(true);
/// assert_eq!(list::item_at::<u32>(&tree, 1).as_deref(), Some(&4));
/// # });
/// ```
#[track_caller]
pub fn tree<T: 'static, Children: IsA<gio::ListModel>>(
    roots: &impl IsA<gio::ListModel>,
    children: impl Fn(&T) -> Option<Children> + 'static,
) -> gtk::TreeListModel {
    let callback = Callback::new::<T>("tree");
    gtk::TreeListModel::new(roots.as_ref().clone(), false, false, move |object| {
        let children = callback.run(|| Some(children(&*value_in(object)?)));
        children.flatten().map(Cast::upcast)
    })
}

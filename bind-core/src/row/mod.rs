//! Views as the rows of lists.

mod backlog;
mod cell;
mod content;
pub mod fill;
mod shown;

use std::rc::Rc;

use gtk::{glib, prelude::*};

use self::{backlog::Backlog, cell::Cell};
use crate::{
    handler::Shows,
    view::{BindView, View},
};

pub use content::Maker;
pub use shown::{NoRowOfObjects, RowProbe};

/// A view that shows one item of a list at a time.
///
/// Its handlers are connected once, however often the row is reused. One that takes a reference
/// to the item's type, such as `&Contact`, gets the item that the row shows when the event comes.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a row",
    note = "write `impl Row for {Self}`, with the `type Item` of its list"
)]
pub trait Row: BindView {
    /// The `T` of a [`List<T>`](crate::List), or the class of the objects in any other model.
    type Item: 'static;

    /// Shows `item`. Called when the row gets an item, again when that is edited or notifies, and
    /// when a state or a list that it read changes. The row's handlers are blocked meanwhile.
    ///
    /// A row whose `#[bind_to]` methods take the item can do without this.
    fn show(&self, item: &Self::Item) {
        _ = item;
    }
}

#[diagnostic::do_not_recommend]
impl<R: Row> Shows<R::Item> for R {}

/// A factory for a list, grid or column view that makes its rows with `inflate`.
/// `#[bind_rows]` does this for a `List` or a `Listing`; a factory takes any model.
///
/// When many rows change at once, those in view get their items before the next frame is drawn,
/// and the rest between frames.
///
/// Over a [`gtk::TreeListModel`], a row gets the item inside the tree's row, and the first
/// [`gtk::TreeExpander`] of its layout is kept up to date.
///
/// ```
/// use bind_core::{List, prelude::*};
///
/// #[derive(BindView)]
/// #[layout(inline = r#"<interface><object class="GtkLabel" id="name"/></interface>"#)]
/// struct NameRow {
///     #[bind_view]
///     name: gtk::Label,
/// }
///
/// impl Row for NameRow {
///     type Item = String;
///
///     fn show(&self, name: &String) {
///         self.name.set_label(name);
///     }
/// }
///
/// fn show_names(view: &gtk::ListView, names: List<String>) {
///     view.set_factory(Some(&bind_core::factory(NameRow::inflate)));
///     view.set_model(Some(&gtk::NoSelection::new(Some(names))));
/// }
/// ```
pub fn factory<R: Row>(inflate: impl Fn() -> View<R> + 'static) -> gtk::SignalListItemFactory {
    factory_of(Maker::of_rows(inflate))
}

fn factory_of(maker: Maker) -> gtk::SignalListItemFactory {
    let (factory, backlog) = (
        gtk::SignalListItemFactory::new(),
        Rc::new(Backlog::default()),
    );
    let own_handler = Rc::new(std::cell::OnceCell::new());
    let known = own_handler.clone();
    // By name, because the type of this signal's argument depends on gtk4's features.
    let id = factory.connect_local("setup", false, move |values| {
        let (factory, cell) = (values[0].get().ok()?, values[1].get().ok()?);
        // The application's own handlers expect to find the row in its cell.
        let may_wait = !has_other_handlers(factory, known.get()?);
        Cell::set_up(cell, maker.clone(), may_wait.then(|| backlog.clone()));
        None
    });
    own_handler.get_or_init(|| id);
    factory
}

fn has_other_handlers(factory: &glib::Object, own: &glib::SignalHandlerId) -> bool {
    let has_handler = |name| {
        glib::subclass::SignalId::lookup(name, factory.type_()).is_some_and(|signal| {
            glib::signal::signal_has_handler_pending(factory, signal, None, false)
        })
    };
    factory.block_signal(own);
    let found = ["setup", "bind", "unbind", "teardown"]
        .into_iter()
        .any(has_handler);
    factory.unblock_signal(own);
    found
}

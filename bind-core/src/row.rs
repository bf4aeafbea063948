//! Views as the rows of list, grid and column views.

use std::{any::Any, cell::RefCell, marker::PhantomData, rc::Rc};

use gtk::{glib, prelude::*};

use crate::{
    BindView, View, WeakView,
    handler::{Connection, LOG_DOMAIN, guard_against_panic},
    list,
};

/// A view that shows one item of a list at a time.
///
/// Its handlers are connected once, however often the row is reused. One that takes `&Self::Item`
/// gets the item that the row shows when the event comes.
pub trait Row: BindView {
    /// The `T` of a [`List<T>`](crate::List), or the class of the objects in any other model.
    type Item: 'static;

    /// Shows `item`. Called when the row gets an item, and again when that is edited or notifies.
    /// The row's handlers are blocked meanwhile.
    fn show(&self, item: &Self::Item);
}

/// A factory for a list, grid or column view that makes its rows with `inflate`.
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
    let factory = gtk::SignalListItemFactory::new();
    // By name, because the type of this signal's argument depends on gtk4's features.
    factory.connect_local("setup", false, move |values| {
        let cell: glib::Object = values[1].get().ok()?;
        let row = guard_against_panic(std::any::type_name::<R>(), &inflate)?;
        cell.set_property("child", row.root().as_ref());
        let (row, watch) = (row.downgrade(), RefCell::new(None));
        let show_item =
            move |cell: &glib::Object| drop(watch.replace(give(&row, cell.property("item"))));
        show_item(&cell);
        cell.connect_notify_local(Some("item"), move |cell, _| show_item(cell));
        None
    });
    factory
}

/// Shows `object` in `row`, and keeps doing so until the result is dropped.
fn give<R: Row>(row: &WeakView<R>, object: Option<glib::Object>) -> Option<Box<dyn Any>> {
    row.upgrade()?.state().item.take();
    let (object, item) = item_of::<R>(object?)?;
    let is_plain = list::payload(&object).is_some();
    show(row, item);
    let (row, source) = (row.clone(), object.downgrade());
    if is_plain {
        let edited = move || {
            _ = source
                .upgrade()
                .and_then(|it| show(&row, list::payload(&it)?))
        };
        Some(Box::new(list::watch(&object, edited)))
    } else {
        Some(Box::new(Connection::to(&object, "notify", move |_| {
            let item = row
                .upgrade()
                .and_then(|row| row.state().item.borrow().clone());
            item.and_then(|item| show(&row, item));
        })))
    }
}

/// The row's item, and the object that stands for it. A tree wraps each item in a row of its own.
fn item_of<R: Row>(object: glib::Object) -> Option<(glib::Object, Rc<dyn Any>)> {
    let plain = list::payload(&object).filter(|item| item.is::<R::Item>());
    if let Some(item) = plain.or_else(|| R::ITEM_FROM_OBJECT(&object)) {
        return Some((object, item));
    }
    if let Some(in_tree) = object.downcast_ref::<gtk::TreeListRow>() {
        return item_of::<R>(in_tree.item()?);
    }
    let (row, item) = (std::any::type_name::<R>(), std::any::type_name::<R::Item>());
    glib::g_critical!(
        LOG_DOMAIN,
        "{row} shows {item}, but its list's model has other items"
    );
    None
}

fn show<R: Row>(row: &WeakView<R>, item: Rc<dyn Any>) -> Option<()> {
    let row = row.upgrade()?;
    row.state().item.replace(Some(item.clone()));
    let item = item.downcast_ref()?;
    guard_against_panic(std::any::type_name::<R>(), || {
        row.quietly(|| row.show(item))
    })
}

pub type ItemFromObject = fn(&glib::Object) -> Option<Rc<dyn Any>>;

/// Lets the derive find out whether a view is a row of objects: the inherent constant, where its
/// bounds hold, comes before the trait's.
pub struct RowProbe<R>(PhantomData<R>);

impl<R: Row<Item: IsA<glib::Object>>> RowProbe<R> {
    pub const ITEM_FROM_OBJECT: ItemFromObject =
        |object| Some(Rc::new(object.dynamic_cast_ref::<R::Item>()?.clone()));
}

pub trait NoRowOfObjects {
    const ITEM_FROM_OBJECT: ItemFromObject = |_| None;
}

impl<R> NoRowOfObjects for RowProbe<R> {}

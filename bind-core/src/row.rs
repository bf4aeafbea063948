//! Views as the rows of list, grid and column views.

use std::{
    any::{Any, type_name},
    cell::RefCell,
    iter::successors,
    marker::PhantomData,
    rc::Rc,
};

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
    let factory = gtk::SignalListItemFactory::new();
    // By name, because the type of this signal's argument depends on gtk4's features.
    factory.connect_local("setup", false, move |values| {
        let cell: glib::Object = values[1].get().ok()?;
        guard_against_panic(type_name::<R>(), || set_up(&cell, &inflate()));
        None
    });
    factory
}

fn set_up<R: Row>(cell: &glib::Object, row: &View<R>) {
    cell.set_property("child", row.root().as_ref());
    let (row, watch) = (row.downgrade(), RefCell::new(None));
    let show_item = move |cell: &glib::Object| {
        watch.take();
        let given = || give(&row.upgrade()?, cell.property("item"));
        watch.replace(guard_against_panic(type_name::<R>(), given).flatten());
    };
    show_item(cell);
    // Not on `bind`, which GTK 4.8 emits for every row whenever any item changes.
    cell.connect_notify_local(Some("item"), move |cell, _| show_item(cell));
}

/// The item of a row. It stays the same item when it is edited.
#[derive(Clone)]
pub(crate) struct Shown {
    object: glib::Object,
    /// `None` for an item of a `List`, whose value an edit replaces.
    as_item: Option<Rc<dyn Any>>,
    in_tree: bool,
}

impl Shown {
    fn of<R: Row>(object: glib::Object, in_tree: bool) -> Option<Self> {
        let is_plain = list::payload(&object).is_some_and(|item| item.is::<R::Item>());
        let as_item = (!is_plain).then(|| R::ITEM_FROM_OBJECT(&object)).flatten();
        if is_plain || as_item.is_some() {
            return Some(Self {
                object,
                as_item,
                in_tree,
            });
        }
        if let Some(tree_row) = object.downcast_ref::<gtk::TreeListRow>() {
            return Self::of::<R>(tree_row.item()?, true);
        }
        let (row, item) = (type_name::<R>(), type_name::<R::Item>());
        glib::g_critical!(
            LOG_DOMAIN,
            "{row} shows {item}, but its list's model has other items"
        );
        None
    }

    pub(crate) fn value(&self) -> Option<Rc<dyn Any>> {
        self.as_item.clone().or_else(|| list::payload(&self.object))
    }
}

impl PartialEq for Shown {
    fn eq(&self, other: &Self) -> bool {
        self.object == other.object
    }
}

/// Shows `object` in `row`, and keeps doing so until the result is dropped.
fn give<R: Row>(row: &View<R>, object: Option<glib::Object>) -> Option<Box<dyn Any>> {
    let tree_row = object.and_downcast_ref::<gtk::TreeListRow>().cloned();
    let shown = object.and_then(|object| Shown::of::<R>(object, tree_row.is_some()));
    let earlier = row.state().item.replace(shown.clone());
    if [&earlier, &shown]
        .into_iter()
        .flatten()
        .any(|it| it.in_tree)
        && let Some(expander) = expander_in(row.root().as_ref())
    {
        row.quietly(|| expander.set_list_row(tree_row.as_ref()));
    }
    let Shown {
        object, as_item, ..
    } = shown?;
    let row = row.downgrade();
    show(&row);
    Some(match as_item {
        None => Box::new(list::watch(&object, move || show(&row))),
        Some(_) => Box::new(Connection::to(&object, "notify", move |_| show(&row))),
    })
}

fn expander_in(widget: &gtk::Widget) -> Option<gtk::TreeExpander> {
    let mut children = successors(widget.first_child(), WidgetExt::next_sibling);
    let own = widget.downcast_ref().cloned();
    own.or_else(|| children.find_map(|child| expander_in(&child)))
}

fn show<R: Row>(row: &WeakView<R>) {
    guard_against_panic(type_name::<R>(), || {
        let row = row.upgrade()?;
        let item = row.state().item_value()?;
        let item = item.downcast_ref()?;
        row.quietly(|| row.show(item));
        Some(())
    });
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

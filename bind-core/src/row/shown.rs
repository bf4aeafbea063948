//! Gives a row an item, and shows that again whenever it changes.

use std::{
    any::{Any, type_name},
    iter::successors,
    marker::PhantomData,
    rc::Rc,
};

use gtk::{glib, prelude::*};

use super::Row;
use crate::{
    View, WeakView,
    handler::{Connection, LOG_DOMAIN, guard_against_panic},
    list,
};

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
pub(super) fn give<R: Row>(row: &View<R>, object: Option<glib::Object>) -> Option<Box<dyn Any>> {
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

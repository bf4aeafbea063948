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
    base::{Connection, LOG_DOMAIN, guard_against_panic},
    list,
    view::{ItemFromObject, Shown, View, WeakView},
};

fn as_item_of<R: Row>(object: glib::Object, in_tree: bool) -> Option<Shown> {
    let is_item = |read: &ItemFromObject| read(&object).is_some_and(|it| it.is::<R::Item>());
    if let Some(read) = [list::payload, R::ITEM_FROM_OBJECT]
        .into_iter()
        .find(is_item)
    {
        return Some(Shown {
            object,
            read,
            in_tree,
        });
    }
    if let Some(tree_row) = object.downcast_ref::<gtk::TreeListRow>() {
        return as_item_of::<R>(tree_row.item()?, true);
    }
    let (row, item) = (type_name::<R>(), type_name::<R::Item>());
    glib::g_critical!(
        LOG_DOMAIN,
        "{row} shows {item}, but its list's model has other items"
    );
    None
}

/// Shows `object` in `row`, and keeps doing so until the result is dropped.
pub(super) fn give<R: Row>(row: &View<R>, object: Option<glib::Object>) -> Option<Box<dyn Any>> {
    let tree_row = object.and_downcast_ref::<gtk::TreeListRow>().cloned();
    let shown = object.and_then(|object| as_item_of::<R>(object, tree_row.is_some()));
    let earlier = row.instance().item.replace(shown.clone());
    if [&earlier, &shown]
        .into_iter()
        .flatten()
        .any(|it| it.in_tree)
        && let Some(expander) = expander_in(row.root().as_ref())
    {
        row.quietly(|| expander.set_list_row(tree_row.as_ref()));
    }
    let object = shown?.object;
    let row = row.downgrade();
    show(&row);
    Some(match list::payload(&object) {
        Some(_) => Box::new(list::watch(&object, move || show(&row))),
        None => Box::new(Connection::to(&object, "notify", move |_| show(&row))),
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
        let item = row.instance().item_value()?;
        let item = item.downcast_ref()?;
        crate::state::batch(|| {
            row.instance().item_changed();
            row.quietly(|| row.show(item));
        });
        Some(())
    });
}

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

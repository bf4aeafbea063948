//! Gives a row an item, and shows that again whenever it changes.

use std::{any::type_name, iter::successors, marker::PhantomData, rc::Rc};

use gtk::{glib, prelude::*};

use super::Row;
use crate::{
    base::{Connection, LOG_DOMAIN},
    list::{self, List},
    state::{Effect, Phase, batch},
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

/// Shows `object` in `row`, and keeps doing so until the next call.
pub(super) fn give<R: Row>(row: &View<R>, object: Option<glib::Object>) {
    let as_row = row.instance().as_row();
    as_row.watch.take();
    row.instance().is_stray.set(false);
    let tree_row = object.and_downcast_ref::<gtk::TreeListRow>().cloned();
    let shown = object.and_then(|object| as_item_of::<R>(object, tree_row.is_some()));
    let earlier = as_row.item.replace(shown.clone());
    if [&earlier, &shown]
        .into_iter()
        .flatten()
        .any(|it| it.in_tree)
        && let Some(expander) = expander_in(row.root().as_ref())
    {
        row.quietly(|| expander.set_list_row(tree_row.as_ref()));
    }
    let Some(Shown { object, .. }) = shown else {
        return;
    };
    let (shown_in, told) = (row.downgrade(), row.downgrade());
    let effect = Effect::new(type_name::<R>(), Phase::Show, move |effect| {
        _ = show(&shown_in, effect)
    });
    let changed = Rc::new(move || {
        batch(|| {
            told.upgrade()
                .inspect(|row| row.instance().as_row().changes.changed());
            effect.run();
        });
    });
    let again = changed.clone();
    // First, since `show` may make the list give this row another item.
    as_row.watch.set(Some(match list::payload(&object) {
        Some(_) => Box::new(list::watch(&object, move || again())),
        None => Box::new(Connection::to(&object, "notify", move |_| again())),
    }));
    changed();
}

fn expander_in(widget: &gtk::Widget) -> Option<gtk::TreeExpander> {
    let mut children = successors(widget.first_child(), WidgetExt::next_sibling);
    let own = widget.downcast_ref().cloned();
    own.or_else(|| children.find_map(|child| expander_in(&child)))
}

fn show<R: Row>(row: &WeakView<R>, effect: &Effect) -> Option<()> {
    let row = row.upgrade()?;
    let item = row.instance().item_value()?;
    let item = item.downcast_ref()?;
    row.quietly(|| effect.follow(|| row.show(item)));
    Some(())
}

impl<R: Row> View<R> {
    /// Gives a row that is in no list an item: the row shows it, and its handlers get it.
    ///
    /// ```
    /// # use bind_core::prelude::*;
    /// # #[bind_all(inline = r#"<interface><object class="GtkLabel" id="name"/></interface>"#)]
    /// # struct NameRow;
    /// # impl Row for NameRow {
    /// #     type Item = String;
    /// #     fn show(&self, name: &String) { self.name.set_label(name); }
    /// # }
    /// # bind_core::testing::run(|| {
    /// let preview = NameRow::inflate();
    /// preview.show_item("Ada".to_owned());
    /// assert_eq!(preview.name.label(), "Ada");
    /// # });
    /// ```
    pub fn show_item(&self, item: R::Item) {
        give(self, List::from_iter([item]).item(0));
    }

    /// The same for an object of a list model, as `bind_model` gives one. The row follows its edits.
    pub fn show_object(&self, object: &impl IsA<glib::Object>) {
        give(self, Some(object.as_ref().clone()));
    }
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

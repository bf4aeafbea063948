//! Finds the position of the item that a widget of a list shows.

use std::{cell::Cell, rc::Rc};

use gtk::{gio, glib, prelude::*};

use super::hit::{self, Point};
use crate::list::item_of_child;

/// The values of an item listener's event. The item comes along, since it may have moved by the
/// time that an async or debounced handler starts.
pub(super) fn item_values(position: u32, item: Option<glib::Object>) -> Vec<glib::Value> {
    vec![position.to_value(), item.to_value()]
}

/// The object of the item at `position`. A box has one only from `#[bind_rows]`.
pub(super) fn object_at(list: &glib::Object, position: u32) -> Option<glib::Object> {
    let index = position.try_into().ok()?;
    if let Some(list) = list.downcast_ref::<gtk::ListBox>() {
        item_of_child(list.row_at_index(index)?.upcast_ref())
    } else if let Some(flow) = list.downcast_ref::<gtk::FlowBox>() {
        item_of_child(flow.child_at_index(index)?.upcast_ref())
    } else {
        list.property::<Option<gio::ListModel>>("model")?
            .item(position)
    }
}

/// The widget of the item at `point`, unless a control inside it is there.
pub(super) fn item_at(list: &gtk::Widget, point: Point) -> Option<gtk::Widget> {
    let mut under: Vec<_> = hit::under(list, point).collect();
    let outermost = under.iter().rposition(is_item)?;
    let item = under.drain(outermost..).next()?;
    (!under.iter().any(hit::is_control)).then_some(item)
}

/// A list also has headers, a placeholder and popovers as its children.
pub(super) fn is_item(widget: &gtk::Widget) -> bool {
    widget.parent().is_some_and(|list| {
        (list.is::<gtk::ListBase>()
            && widget.css_name() != "header"
            && !widget.is::<gtk::Popover>())
            || (list.is::<gtk::ListBox>() && widget.is::<gtk::ListBoxRow>())
            || (list.is::<gtk::FlowBox>() && widget.is::<gtk::FlowBoxChild>())
    })
}

pub(super) fn position_in_box(item: &gtk::Widget) -> Option<u32> {
    let in_list = item
        .downcast_ref::<gtk::ListBoxRow>()
        .map(ListBoxRowExt::index);
    let index = in_list.or_else(|| {
        item.downcast_ref::<gtk::FlowBoxChild>()
            .map(|it| it.index())
    });
    index?.try_into().ok()
}

pub(super) fn activated(item: &gtk::Widget) -> Option<u32> {
    overhear(item, "activate-item", &u32::static_variant_type(), || {
        _ = item.activate()
    })?
    .get()
}

pub(super) fn selected(item: &gtk::Widget) -> Option<u32> {
    let select =
        || drop(item.activate_action("listitem.select", Some(&(false, false).to_variant())));
    let parameter = overhear(
        item,
        "select-item",
        &<(u32, bool, bool)>::static_variant_type(),
        select,
    );
    parameter?.child_value(0).get()
}

/// The widget of a list view's item tells its position to nobody but its list, in the parameter
/// of a `list.*` action. This stands in for the list while `prompt` runs.
fn overhear(
    item: &gtk::Widget,
    name: &str,
    parameter: &glib::VariantTy,
    prompt: impl FnOnce(),
) -> Option<glib::Variant> {
    let heard = Rc::new(Cell::new(None));
    let listener = heard.clone();
    let action = gio::SimpleAction::new(name, Some(parameter));
    action.connect_activate(move |_, parameter| listener.set(parameter.cloned()));
    let group = gio::SimpleActionGroup::new();
    group.add_action(&action);
    item.insert_action_group("list", Some(&group));
    prompt();
    item.insert_action_group("list", gio::ActionGroup::NONE);
    heard.take()
}

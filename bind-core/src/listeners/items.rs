//! `on_item_click` and `on_item_long_click`.

use std::{cell::Cell, rc::Rc};

use gtk::{gdk, gio, glib, prelude::*};

use super::press::{self, Point, Press};
use crate::handler::Link;

const ITEM_CLICK: &str = "bind-item-click";
const ITEM_LONG_CLICK: &str = "bind-item-long-click";

pub fn on_item_click(link: &Rc<Link>, list: &glib::Object) {
    let send_child = |link: &Rc<Link>, values: &[glib::Value]| {
        if let Some(position) = values[0].get().ok().as_ref().and_then(position_in_box) {
            link.send(&[position.to_value()]);
        }
    };
    if list.is::<gtk::ListBox>() {
        link.watch(list, "row-activated", send_child);
    } else if list.is::<gtk::FlowBox>() {
        link.watch(list, "child-activated", send_child);
    } else if let Some(view) = list.downcast_ref::<gtk::Widget>() {
        on_view_item_click(link, view);
    }
}

/// A list view activates on Enter and on a double click, or on a single one if it is told to.
/// Each of these, and a plain click, is to be one call.
fn on_view_item_click(link: &Rc<Link>, view: &gtk::Widget) {
    let pressed = Rc::new(Cell::new(false));
    let still_pressed = pressed.clone();
    link.watch(view, "activate", move |link, values| {
        let by_pointer = still_pressed.take();
        let single = link
            .emitter()
            .is_some_and(|view| view.property("single-click-activate"));
        if single || !by_pointer {
            link.send(values);
        }
    });
    let sender = link.clone();
    press::track(link, view, ITEM_CLICK, false, move |view, press| {
        match press {
            Press::Down => pressed.set(true),
            Press::Up(point) => {
                if pressed.take()
                    && !is_extending_selection(view)
                    && let Some(position) = point.and_then(|at| position_at(view, at, activated))
                {
                    sender.send(&[position.to_value()]);
                }
            }
            Press::Long(_) | Press::Secondary(_) => {}
        }
        false
    });
}

fn is_extending_selection(view: &gtk::Widget) -> bool {
    let keyboard = view
        .display()
        .default_seat()
        .and_then(|seat| seat.keyboard());
    let extending = gdk::ModifierType::SHIFT_MASK | gdk::ModifierType::CONTROL_MASK;
    keyboard.is_some_and(|keyboard| keyboard.modifier_state().intersects(extending))
}

pub fn on_item_long_click(link: &Rc<Link>, list: &glib::Object) {
    let Some(list) = list.downcast_ref::<gtk::Widget>() else {
        return;
    };
    let sender = link.clone();
    press::track(link, list, ITEM_LONG_CLICK, true, move |list, press| {
        let (Press::Long(point) | Press::Secondary(point)) = press else {
            return false;
        };
        let position = position_at(list, point, |item| {
            position_in_box(item)
                .or_else(|| activated(item))
                .or_else(|| selected(item))
        });
        position
            .inspect(|position| drop(sender.send(&[position.to_value()])))
            .is_some()
    });
}

fn position_at(
    list: &gtk::Widget,
    point: Point,
    position_of: fn(&gtk::Widget) -> Option<u32>,
) -> Option<u32> {
    let is_list = |it: gtk::Widget| {
        it.is::<gtk::ListBase>() || it.is::<gtk::ListBox>() || it.is::<gtk::FlowBox>()
    };
    let item = press::under(list, point)
        .filter(|it| it.parent().is_some_and(is_list))
        .last()?;
    let on_item = list.compute_point(
        &item,
        &gtk::graphene::Point::new(point.0 as f32, point.1 as f32),
    )?;
    let on_item = (on_item.x().into(), on_item.y().into());
    let on_control = press::under(&item, on_item).any(|inner| press::is_control(&inner));
    (!on_control && item.css_name() != "header").then(|| position_of(&item))?
}

fn position_in_box(item: &gtk::Widget) -> Option<u32> {
    let in_list = item
        .downcast_ref::<gtk::ListBoxRow>()
        .map(ListBoxRowExt::index);
    let index = in_list.or_else(|| {
        item.downcast_ref::<gtk::FlowBoxChild>()
            .map(|it| it.index())
    });
    index?.try_into().ok()
}

fn activated(item: &gtk::Widget) -> Option<u32> {
    overhear(item, "activate-item", &u32::static_variant_type(), || {
        _ = item.activate()
    })?
    .get()
}

fn selected(item: &gtk::Widget) -> Option<u32> {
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

//! Takes children out of their containers, and puts them in order.

use std::iter::successors;

use bind_layout::buildable::{self, Release};
use gtk::{gio, glib, prelude::*};

use super::model::known_class;
use super::raw::{Argument, call, set_property};
use crate::base::is_a;
use crate::inflate::{mistake::Mistake, raw::Buildable};

/// Where a child is in its parent.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub release: Release,
    /// The properties that the children here become.
    pub fills: &'static [&'static str],
}

impl Place {
    pub fn of(parent: glib::Type, child: glib::Type, child_type: Option<&str>) -> Self {
        let class = known_class(parent).filter(|_| Buildable::is_as_in_gtk(parent));
        let slot = class.and_then(|it| buildable::slot(it, child_type, known_class(child)));
        let are_widgets = [parent, child]
            .iter()
            .all(|it| it.is_a(gtk::Widget::static_type()));
        Self {
            release: match (class, slot) {
                (Some(class), Some(slot)) => buildable::release(class, slot),
                // `GtkWidget` has adopted the child.
                (Some(_), None) if are_widgets => Release::Unparent,
                _ => Release::Never,
            },
            fills: slot.map_or(&[], |it| it.fills),
        }
    }

    /// Returns false if code has taken the child out already.
    pub fn release(&self, parent: &glib::Object, child: &glib::Object) -> Result<bool, Mistake> {
        let shown = match self.release {
            Release::RemovePage(_) => child.property("child"),
            _ => child.downcast_ref::<gtk::Widget>().cloned(),
        };
        let has_left = match (&shown, child.downcast_ref::<gtk::EventController>()) {
            // An expander and a window's dialog hold a child that is not in them.
            (Some(widget), _) => {
                self.release != Release::Unset
                    && parent.is::<gtk::Widget>()
                    && !is_inside(widget, parent)
            }
            (_, Some(it)) => it.property::<Option<glib::Object>>("widget").as_ref() != Some(parent),
            _ => false,
        };
        if has_left {
            return Ok(self.release == Release::WithPrevious);
        }
        match self.release {
            Release::Unparent => _ = shown.inspect(|it| it.unparent()),
            Release::Unset => {
                return Ok(self.fills.iter().any(|it| unset(parent, it, child)));
            }
            Release::Remove(name) | Release::RemovePage(name) => {
                let carrier = shown.as_ref().map(|it| carrier(it, parent));
                let argument = carrier.as_ref().map_or(child, Cast::upcast_ref);
                call(name, parent, Argument::Object(Some(argument)))?;
                if let Some(row) = carrier.filter(|it| Some(it) != shown.as_ref()) {
                    row.set_property("child", gtk::Widget::NONE);
                }
                clear_traces(parent, child);
            }
            Release::RemoveAt(name) => {
                let list = parent.dynamic_cast_ref::<gio::ListModel>();
                let find = |it: &gio::ListModel| {
                    (0..it.n_items()).find(|&at| it.item(at).as_ref() == Some(child))
                };
                let Some(position) = list.and_then(find) else {
                    return Ok(false);
                };
                call(name, parent, Argument::Position(position))?;
            }
            Release::Clear(name) => call(name, parent, Argument::Object(None))?,
            Release::ClearAt(name, at) => call(name, parent, Argument::NullAt(at))?,
            Release::RemoveFromBin(name) => {
                for bin in breakpoint_bins(parent) {
                    call(name, bin.upcast_ref(), Argument::Object(Some(child)))?;
                }
            }
            Release::WithPrevious | Release::Never => {}
        }
        Ok(true)
    }
}

/// Sets a property to null if it holds `child`, or a viewport that GTK has put around that.
pub(super) fn unset(parent: &glib::Object, name: &str, child: &glib::Object) -> bool {
    let is_plain = |it: &glib::ParamSpec| {
        it.flags() & (glib::ParamFlags::READWRITE | glib::ParamFlags::CONSTRUCT_ONLY)
            == glib::ParamFlags::READWRITE
    };
    let Some(property) = parent.find_property(name).filter(is_plain) else {
        return false;
    };
    let held = parent.property_value(name).get::<glib::Object>().ok();
    let viewport = held.clone().and_downcast::<gtk::Viewport>();
    let inner = viewport.as_ref().and_then(gtk::Viewport::child);
    let holds = [held, inner.and_upcast()]
        .iter()
        .flatten()
        .any(|it| it == child);
    if holds {
        set_property(
            parent,
            &property,
            &glib::Value::from_type(property.value_type()),
        );
        clear_traces(parent, child);
        // After a breakpoint, a scrolled window takes the viewport for one that it was given.
        viewport
            .filter(|it| it.child().as_ref().is_some_and(|it| it == child))
            .inspect(|it| it.set_child(gtk::Widget::NONE));
    }
    holds
}

/// Takes back what a parent has told its child of its size. A model never gets a size.
fn clear_traces(parent: &glib::Object, child: &glib::Object) {
    const CLASSES: [(&str, &[&str]); 3] = [
        ("GtkOverlay", &["left", "right", "top", "bottom"]),
        ("AdwClamp", &["small", "medium", "large"]),
        ("AdwClampScrollable", &["small", "medium", "large"]),
    ];
    let given = CLASSES
        .iter()
        .filter(|it| it.0 == parent.type_().name())
        .flat_map(|it| it.1);
    if let Some(child) = child.downcast_ref::<gtk::Widget>() {
        given.for_each(|it| child.remove_css_class(it));
    }
}

/// `parent()` would sink and free a floating widget.
pub(super) fn parent_of(widget: &gtk::Widget) -> Option<gtk::Widget> {
    widget.property("parent")
}

pub(super) fn children_of(widget: &gtk::Widget) -> impl Iterator<Item = gtk::Widget> + use<> {
    successors(widget.first_child(), WidgetExt::next_sibling)
}

/// A dialog that has not been shown keeps its content outside itself.
fn is_inside(widget: &gtk::Widget, parent: &glib::Object) -> bool {
    let is_dialog = is_a(parent.type_(), "AdwDialog");
    let is_waiting = is_dialog && widget.root().is_none() && parent_of(widget).is_some();
    is_waiting || (parent.downcast_ref::<gtk::Widget>()).is_some_and(|it| widget.is_ancestor(it))
}

/// `object` and all that is in it, if it is a widget.
pub(super) fn tree_of(object: &glib::Object) -> Vec<gtk::Widget> {
    let mut all = Vec::from_iter(object.downcast_ref::<gtk::Widget>().cloned());
    let mut next = 0;
    while let Some(widget) = all.get(next) {
        all.extend(children_of(widget));
        next += 1;
    }
    all
}

pub(super) fn breakpoint_bins(object: &glib::Object) -> Vec<gtk::Widget> {
    let mut all = tree_of(object);
    all.retain(|it| is_a(it.type_(), "AdwBreakpointBin"));
    all
}

/// `child`, or the row that `parent` has put around it.
pub(super) fn carrier(child: &gtk::Widget, parent: &glib::Object) -> gtk::Widget {
    let rows = [
        gtk::ListBoxRow::static_type(),
        gtk::FlowBoxChild::static_type(),
    ];
    let row = parent_of(child).filter(|it| it != parent && rows.contains(&it.type_()));
    row.unwrap_or_else(|| child.clone())
}

/// The widget that directly holds `carrier`, if it can give it any position.
pub(super) fn arranger(carrier: &gtk::Widget) -> Option<gtk::Widget> {
    parent_of(carrier).filter(|it| {
        it.is::<gtk::Box>()
            || it.is::<gtk::Grid>()
            || it.is::<gtk::ListBox>() && carrier.is::<gtk::ListBoxRow>()
            || it.is::<gtk::FlowBox>()
            || it.type_().name() == "AdwNavigationView"
    })
}

/// Puts `children` in this order. Each comes with whether it has just been added. The others stay
/// where they are if they can, and so does what code has added.
pub(super) fn arrange(parent: &glib::Object, children: &[(gtk::Widget, bool)]) {
    let inside = children.iter().filter(|it| is_inside(&it.0, parent));
    let carriers = Vec::from_iter(inside.map(|(it, is_new)| (carrier(it, parent), *is_new)));
    let Some(holder) = carriers.first().and_then(|it| arranger(&it.0)) else {
        return;
    };
    let present = Vec::from_iter(children_of(&holder));
    let position = |it: &gtk::Widget| present.iter().position(|other| other == it);
    let carriers = Vec::from_iter(carriers.into_iter().filter(|it| position(&it.0).is_some()));
    let settled = carriers.iter().filter(|it| !it.1).map(|it| &it.0);
    let mut previous = match settled.min_by_key(|it| position(it)) {
        Some(first) => first.prev_sibling(),
        // A widget that the parent has made may begin with children of its own.
        None if holder == *parent || holder.is::<gtk::ListBox>() => None,
        None => carriers
            .iter()
            .min_by_key(|it| position(&it.0))
            .and_then(|it| it.0.prev_sibling()),
    };
    while let Some(it) = previous
        .as_ref()
        .filter(|it| carriers.iter().any(|own| own.0 == **it))
    {
        previous = it.prev_sibling();
    }
    let mut furthest = None;
    for (carrier, is_new) in carriers {
        if is_new || position(&carrier) < furthest {
            place_after(&holder, &carrier, previous.as_ref());
        } else {
            furthest = position(&carrier);
        }
        previous = Some(carrier);
    }
}

fn place_after(holder: &gtk::Widget, carrier: &gtk::Widget, previous: Option<&gtk::Widget>) {
    if carrier.prev_sibling().as_ref() == previous {
        return;
    }
    let was_selected = carrier.state_flags().contains(gtk::StateFlags::SELECTED);
    let before = || successors(previous.cloned(), WidgetExt::prev_sibling);
    if let (Some(list), Some(row)) = (
        holder.downcast_ref::<gtk::ListBox>(),
        carrier.downcast_ref::<gtk::ListBoxRow>(),
    ) {
        list.unselect_row(row);
        list.remove(row);
        let previous = before().find_map(|it| it.downcast::<gtk::ListBoxRow>().ok());
        list.insert(row, previous.map_or(0, |it| it.index() + 1));
        was_selected.then(|| list.select_row(Some(row)));
    } else if let (Some(flow), Some(tile)) = (
        holder.downcast_ref::<gtk::FlowBox>(),
        carrier.downcast_ref::<gtk::FlowBoxChild>(),
    ) {
        flow.unselect_child(tile);
        flow.remove(tile);
        flow.insert(tile, before().count() as i32);
        was_selected.then(|| flow.select_child(tile));
    } else {
        carrier.insert_after(holder, previous);
    }
}

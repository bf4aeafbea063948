//! Adds children, and lets them go.

use gtk::{gio, glib, prelude::*};

use super::mistake::Mistake;
use super::raw::{Buildable, before_dispose};
use super::types::empty_builder;
use crate::base::LOG_DOMAIN;

/// Does what a plain `<child>` does.
pub(crate) fn add_child(parent: &glib::Object, child: &glib::Object) {
    if let Err(mistake) = add(parent, &empty_builder(), child, None) {
        glib::g_critical!(LOG_DOMAIN, "{mistake}");
    }
    if !parent.is::<gtk::Box>() {
        release_with(parent, child);
    }
}

pub(super) fn add(
    parent: &glib::Object,
    builder: &gtk::Builder,
    child: &glib::Object,
    child_type: Option<&str>,
) -> Result<(), Mistake> {
    if Buildable::of(parent).is_some_and(|it| it.add_child(builder, child, child_type)) {
        return Ok(());
    }
    let (class, given) = (parent.type_(), child.type_());
    let store = parent
        .downcast_ref::<gio::ListStore>()
        .filter(|store| given.is_a(store.item_type()));
    store
        .ok_or_else(|| format!("{class} takes no {given} as a child"))?
        .append(child);
    Ok(())
}

/// Unparents `child` when `parent` is disposed, unless that has been done. `GtkWidget` becomes the
/// parent of any child that its subclass has no place for, and never lets it go.
pub(super) fn release_with(parent: &glib::Object, child: &glib::Object) {
    let (Some(parent), Some(child)) = (
        parent.downcast_ref::<gtk::Widget>(),
        child.downcast_ref::<gtk::Widget>(),
    ) else {
        return;
    };
    let child = child.downgrade();
    let release = move |parent: &gtk::Widget| {
        // `parent()` would sink and free a floating widget that the child has moved to.
        let is_inside = |it: &gtk::Widget| {
            it.property::<Option<gtk::Widget>>("parent").as_ref() == Some(parent)
        };
        if let Some(child) = child.upgrade().filter(is_inside) {
            child.unparent();
        }
    };
    // A text view's dispose never ends while it has a child that it does not know.
    if parent.is::<gtk::TextView>() {
        before_dispose(parent, release);
    } else {
        parent.connect_destroy(release);
    }
}

/// Has the widget that stands in for a subclass of `GtkWidget` do what such a subclass would.
pub(super) fn stand_in(widget: &gtk::Widget) {
    if widget.layout_manager().is_none() {
        widget.set_layout_manager(Some(gtk::BinLayout::new()));
    }
    widget.connect_destroy(|widget| {
        while let Some(child) = widget.first_child() {
            child.unparent();
        }
    });
}

/// Frees the emoji completion of `editable` with `owner`. GTK has it and its text hold each other.
pub(super) fn end_completion(editable: &glib::Object, owner: &glib::Object) {
    let delegates = std::iter::successors(
        editable.dynamic_cast_ref().cloned(),
        gtk::Editable::delegate,
    );
    let (Some(text), Some(owner)) = (
        delegates.last().and_dynamic_cast::<gtk::Text>().ok(),
        owner.downcast_ref::<gtk::Widget>(),
    ) else {
        return;
    };
    let (is_bare, text) = (text == *editable, text.downgrade());
    owner.connect_destroy(move |owner| {
        let has_moved =
            |text: &gtk::Text| is_bare && text.root().is_some() && !text.is_ancestor(owner);
        if let Some(text) = text.upgrade().filter(|text| !has_moved(text)) {
            text.set_enable_emoji_completion(false);
        }
    });
}

//! Accessible attributes. GTK has had these functions since 4.0, but gtk4-sys hides them behind
//! its `v4_10` feature.

use std::ffi::c_int;

use bind_table::AccessibleGroup;
use gtk::ffi::GtkWidget;
use gtk::glib::{self, ffi::GList, gobject_ffi::GValue, translate::ToGlibContainerFromSlice};
use gtk::prelude::*;

unsafe extern "C" {
    fn gtk_accessible_update_property_value(
        widget: *mut GtkWidget,
        count: c_int,
        which: *const c_int,
        values: *const GValue,
    );
    fn gtk_accessible_update_relation_value(
        widget: *mut GtkWidget,
        count: c_int,
        which: *const c_int,
        values: *const GValue,
    );
    fn gtk_accessible_update_state_value(
        widget: *mut GtkWidget,
        count: c_int,
        which: *const c_int,
        values: *const GValue,
    );
    fn gtk_accessible_reset_property(widget: *mut GtkWidget, which: c_int);
    fn gtk_accessible_reset_relation(widget: *mut GtkWidget, which: c_int);
    fn gtk_accessible_reset_state(widget: *mut GtkWidget, which: c_int);
}

type Update = unsafe extern "C" fn(*mut GtkWidget, c_int, *const c_int, *const GValue);
type Reset = unsafe extern "C" fn(*mut GtkWidget, c_int);

/// Sets an attribute, or resets it for `None`. `attribute` is a member of the group's enum.
pub fn update<'a>(
    widget: &gtk::Widget,
    group: &AccessibleGroup,
    attribute: c_int,
    value: impl Into<Option<&'a glib::Value>>,
) {
    let (update, reset): (Update, Reset) = match group {
        AccessibleGroup::Property => (
            gtk_accessible_update_property_value,
            gtk_accessible_reset_property,
        ),
        AccessibleGroup::Relation => (
            gtk_accessible_update_relation_value,
            gtk_accessible_reset_relation,
        ),
        AccessibleGroup::State => (
            gtk_accessible_update_state_value,
            gtk_accessible_reset_state,
        ),
    };
    // SAFETY: every widget is accessible, each array has one entry, and GTK checks its type.
    unsafe {
        match value.into() {
            Some(value) => update(widget.as_ptr(), 1, &attribute, value.as_ptr()),
            None => reset(widget.as_ptr(), attribute),
        }
    }
}

/// Sets a relation that takes a list, to a list of one.
pub fn relate(widget: &gtk::Widget, relation: c_int, other: &gtk::Widget) {
    // GTK takes the list over, and holds its widget weakly.
    let (list, _): (*mut GList, _) =
        ToGlibContainerFromSlice::to_glib_container_from_slice(std::slice::from_ref(other));
    let list: glib::Pointer = list.cast();
    update(
        widget,
        &AccessibleGroup::Relation,
        relation,
        &list.to_value(),
    );
}

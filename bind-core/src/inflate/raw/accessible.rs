//! Accessible attributes. GTK has had these functions since 4.0, but gtk4-sys hides them behind
//! its `v4_10` feature.

use std::ffi::c_int;
use std::ptr;

use gtk::ffi::GtkWidget;
use gtk::glib::{self, gobject_ffi::GValue};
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
}

#[derive(Clone, Copy)]
pub enum Group {
    Property,
    Relation,
    State,
}

/// `attribute` is a member of the group's enum.
pub fn update(widget: &gtk::Widget, group: Group, attribute: c_int, value: &glib::Value) {
    let update = match group {
        Group::Property => gtk_accessible_update_property_value,
        Group::Relation => gtk_accessible_update_relation_value,
        Group::State => gtk_accessible_update_state_value,
    };
    // SAFETY: every widget is accessible, each array has one entry, and GTK checks its type.
    unsafe { update(widget.as_ptr(), 1, &attribute, value.as_ptr()) }
}

/// Sets a relation that takes a list, to a list of one.
pub fn relate(widget: &gtk::Widget, relation: c_int, other: &gtk::Widget) {
    // SAFETY: a list starts as null. GTK takes it over, and holds its widget weakly.
    let list = unsafe { glib::ffi::g_list_append(ptr::null_mut(), other.as_ptr().cast()) };
    let list: glib::Pointer = list.cast();
    update(widget, Group::Relation, relation, &list.to_value());
}

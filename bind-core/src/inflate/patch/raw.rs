//! The calls into C that read accessible attributes, and one that sets a property.
#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_void};
use std::ptr::null;

use bind_table::AccessibleGroup;
use gtk::glib::{self, translate::*};
use gtk::prelude::*;

use crate::base::{Name, set_properties};
pub(super) use crate::inflate::raw::methods::{Argument, call};

/// Where GObject logs a mistake, gtk4-rs would panic.
pub(super) fn set_property(object: &glib::Object, property: &glib::ParamSpec, value: &glib::Value) {
    set_properties(object, &[Name::of(property)], std::slice::from_ref(value));
}

type Has = unsafe extern "C" fn(*mut c_void, c_int) -> c_int;
type Check = unsafe extern "C" fn(*mut c_void, c_int, ...) -> *mut c_char;

unsafe extern "C" {
    fn gtk_test_accessible_has_property(widget: *mut c_void, which: c_int) -> c_int;
    fn gtk_test_accessible_has_relation(widget: *mut c_void, which: c_int) -> c_int;
    fn gtk_test_accessible_has_state(widget: *mut c_void, which: c_int) -> c_int;
    fn gtk_test_accessible_check_property(widget: *mut c_void, which: c_int, ...) -> *mut c_char;
    fn gtk_test_accessible_check_relation(widget: *mut c_void, which: c_int, ...) -> *mut c_char;
    fn gtk_test_accessible_check_state(widget: *mut c_void, which: c_int, ...) -> *mut c_char;
}

/// An accessible attribute that is set.
#[derive(Clone, PartialEq)]
pub(super) struct Attribute {
    pub group: AccessibleGroup,
    pub number: c_int,
    pub name: String,
    /// As GTK prints it: a widget by its address, and nothing for zero.
    pub value: String,
}

/// GTK sets these relations when their opposites are set, and does not take them back.
const DERIVED: [&str; 6] = [
    "controlled-by",
    "description-for",
    "details-for",
    "error-message-for",
    "flow-from",
    "label-for",
];

pub(super) fn accessible_attributes(widget: &gtk::Widget) -> Vec<Attribute> {
    let groups: [(_, _, Has, Check); 3] = [
        (
            AccessibleGroup::Property,
            gtk::AccessibleProperty::static_type(),
            gtk_test_accessible_has_property,
            gtk_test_accessible_check_property,
        ),
        (
            AccessibleGroup::Relation,
            gtk::AccessibleRelation::static_type(),
            gtk_test_accessible_has_relation,
            gtk_test_accessible_check_relation,
        ),
        (
            AccessibleGroup::State,
            gtk::AccessibleState::static_type(),
            gtk_test_accessible_has_state,
            gtk_test_accessible_check_state,
        ),
    ];
    let mut attributes = Vec::new();
    for (group, members, has, check) in groups {
        let members = glib::EnumClass::with_type(members);
        for member in members.iter().flat_map(glib::EnumClass::values) {
            if DERIVED.contains(&member.nick()) {
                continue;
            }
            let (widget, number) = (widget.as_ptr().cast(), member.value());
            // SAFETY: GTK reads one argument, and prints the real value if it differs. A zero in
            // each kind of register is a valid number, flag, token, text and list.
            let value: Option<glib::GString> = unsafe {
                if has(widget, number) == 0 {
                    continue;
                }
                from_glib_full(check(widget, number, null::<c_void>(), 0.0_f64))
            };
            attributes.push(Attribute {
                group: group.clone(),
                number,
                name: member.nick().into(),
                value: value.unwrap_or_default().into(),
            });
        }
    }
    attributes
}

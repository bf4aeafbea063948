//! The calls into C that undo a step, and those that read accessible attributes.
#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_uint, c_void};
use std::ptr::{null, null_mut};

use bind_table::AccessibleGroup;
use gtk::glib::{self, gobject_ffi::GObject, translate::*};
use gtk::prelude::*;

use crate::base::{Name, set_properties};
use crate::inflate::{mistake::Mistake, raw::symbols::function};

/// Where GObject logs a mistake, gtk4-rs would panic.
pub(super) fn set_property(object: &glib::Object, property: &glib::ParamSpec, value: &glib::Value) {
    set_properties(object, &[Name::of(property)], std::slice::from_ref(value));
}

/// What a function of [`Release`](bind_layout::buildable::Release) takes after the parent.
pub(super) enum Argument<'a> {
    Object(Option<&'a glib::Object>),
    Position(u32),
    NullAt(i32),
    Text(&'a str),
}

/// `name` is one of the functions in this crate's facts, which say what it takes.
pub(super) fn call(
    name: &str,
    parent: &glib::Object,
    argument: Argument<'_>,
) -> Result<(), Mistake> {
    type Takes<T> = unsafe extern "C" fn(*mut GObject, T);
    type TakesTwo = unsafe extern "C" fn(*mut GObject, *mut GObject, c_int);
    let parent = parent.as_ptr();
    // SAFETY: these are their signatures, but for a number that some return in a register. Each
    // borrows its arguments and checks their classes.
    unsafe {
        match argument {
            Argument::Object(it) => {
                function::<Takes<*mut GObject>>(name)?(parent, it.to_glib_none().0)
            }
            Argument::Position(it) => function::<Takes<c_uint>>(name)?(parent, it),
            Argument::NullAt(it) => function::<TakesTwo>(name)?(parent, null_mut(), it),
            Argument::Text(it) => {
                function::<Takes<*const c_char>>(name)?(parent, it.to_glib_none().0)
            }
        }
    }
    Ok(())
}

type Reset = unsafe extern "C" fn(*mut c_void, c_int);
type Has = unsafe extern "C" fn(*mut c_void, c_int) -> c_int;
type Check = unsafe extern "C" fn(*mut c_void, c_int, ...) -> *mut c_char;

unsafe extern "C" {
    fn gtk_accessible_reset_property(widget: *mut c_void, which: c_int);
    fn gtk_accessible_reset_relation(widget: *mut c_void, which: c_int);
    fn gtk_accessible_reset_state(widget: *mut c_void, which: c_int);
    fn gtk_test_accessible_has_property(widget: *mut c_void, which: c_int) -> c_int;
    fn gtk_test_accessible_has_relation(widget: *mut c_void, which: c_int) -> c_int;
    fn gtk_test_accessible_has_state(widget: *mut c_void, which: c_int) -> c_int;
    fn gtk_test_accessible_check_property(widget: *mut c_void, which: c_int, ...) -> *mut c_char;
    fn gtk_test_accessible_check_relation(widget: *mut c_void, which: c_int, ...) -> *mut c_char;
    fn gtk_test_accessible_check_state(widget: *mut c_void, which: c_int, ...) -> *mut c_char;
}

/// `attribute` is a member of the group's enum.
pub(super) fn reset_accessible(widget: &gtk::Widget, group: &AccessibleGroup, attribute: c_int) {
    let reset: Reset = match group {
        AccessibleGroup::Property => gtk_accessible_reset_property,
        AccessibleGroup::Relation => gtk_accessible_reset_relation,
        AccessibleGroup::State => gtk_accessible_reset_state,
    };
    // SAFETY: every widget is accessible.
    unsafe { reset(widget.as_ptr().cast(), attribute) }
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

/// Whether two values of `property` are equal, as GObject sees it.
pub(super) fn are_equal(property: &glib::ParamSpec, a: &glib::Value, b: &glib::Value) -> bool {
    let fits = |it: &glib::Value| it.type_().is_a(property.value_type());
    // SAFETY: all three are live, and the values are of the property's type.
    fits(a)
        && fits(b)
        && unsafe {
            glib::gobject_ffi::g_param_values_cmp(property.as_ptr(), a.as_ptr(), b.as_ptr()) == 0
        }
}

//! Breakpoints and dialog responses. libadwaita checks the class of each object that it is given.

use std::ffi::{c_char, c_int, c_void};

use gtk::glib::gobject_ffi::{GObject, GValue};
use gtk::glib::{self, translate::ToGlibPtr};
use gtk::prelude::*;

use super::methods::{Argument, call};
use super::symbols::function;
use crate::inflate::mistake::Mistake;

pub fn set_condition(breakpoint: &glib::Object, text: &str) -> Result<(), Mistake> {
    type Parse = unsafe extern "C" fn(*const c_char) -> *mut c_void;
    type Set = unsafe extern "C" fn(*mut GObject, *mut c_void);
    type Free = unsafe extern "C" fn(*mut c_void);
    // SAFETY: these are the signatures since libadwaita 1.4. The breakpoint copies the condition.
    unsafe {
        let parse: Parse = function("adw_breakpoint_condition_parse")?;
        let set: Set = function("adw_breakpoint_set_condition")?;
        let free: Free = function("adw_breakpoint_condition_free")?;
        let condition = parse(text.to_glib_none().0);
        if condition.is_null() {
            return Err(format!("`{text}` is not a condition"));
        }
        set(breakpoint.as_ptr(), condition);
        free(condition);
    }
    Ok(())
}

pub fn add_setter(
    breakpoint: &glib::Object,
    target: &glib::Object,
    property: &str,
    value: &glib::Value,
) -> Result<(), Mistake> {
    type Add = unsafe extern "C" fn(*mut GObject, *mut GObject, *const c_char, *const GValue);
    // SAFETY: this is its signature since libadwaita 1.4. It borrows its arguments.
    unsafe {
        let add: Add = function("adw_breakpoint_add_setter")?;
        add(
            breakpoint.as_ptr(),
            target.as_ptr(),
            property.to_glib_none().0,
            value.as_ptr(),
        );
    }
    Ok(())
}

/// `prefix` is `adw_alert_dialog` or `adw_message_dialog`.
pub fn add_response(
    prefix: &str,
    dialog: &glib::Object,
    id: &str,
    label: &str,
    appearance: c_int,
    enabled: bool,
) -> Result<(), Mistake> {
    type Add = unsafe extern "C" fn(*mut GObject, *const c_char, *const c_char);
    type Set = unsafe extern "C" fn(*mut GObject, *const c_char, c_int);
    // SAFETY: both classes have these signatures. They borrow their arguments.
    unsafe {
        let add: Add = function(&format!("{prefix}_add_response"))?;
        add(dialog.as_ptr(), id.to_glib_none().0, label.to_glib_none().0);
        if appearance != 0 {
            let set: Set = function(&format!("{prefix}_set_response_appearance"))?;
            set(dialog.as_ptr(), id.to_glib_none().0, appearance);
        }
        if !enabled {
            let set: Set = function(&format!("{prefix}_set_response_enabled"))?;
            set(dialog.as_ptr(), id.to_glib_none().0, 0);
        }
    }
    Ok(())
}

/// Closes an `AdwDialog`, even one that refuses.
pub fn force_close_dialog(dialog: &gtk::Widget) {
    _ = call(
        "adw_dialog_force_close",
        dialog.upcast_ref(),
        Argument::Nothing,
    );
}

pub fn present_dialog(dialog: &gtk::Widget, parent: Option<&gtk::Widget>) {
    let parent = Argument::Object(parent.map(Cast::upcast_ref));
    _ = call("adw_dialog_present", dialog.upcast_ref(), parent);
}

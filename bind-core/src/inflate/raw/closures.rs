//! Closures that come from a builder scope, and expressions made of others.

use std::ffi::c_uint;
use std::ptr;

use gtk::glib::{self, translate::*};
use gtk::{ffi, prelude::*};

use super::symbols;
use crate::inflate::mistake::Mistake;

/// The bit field `floating`, in the first word of a `GClosure`.
const FLOATING: u32 = if cfg!(target_endian = "little") {
    1 << 28
} else {
    1 << 3
};

pub fn create_closure(
    builder: &gtk::Builder,
    name: &str,
    swapped: bool,
    object: Option<&glib::Object>,
) -> Result<glib::Closure, glib::Error> {
    let flags = if swapped {
        ffi::GTK_BUILDER_CLOSURE_SWAPPED
    } else {
        0
    };
    let mut error = ptr::null_mut();
    // SAFETY: the arguments are live, and the result is a closure or else `error` is set. A scope
    // written in C returns its closure floating, and one written in Rust returns a reference.
    unsafe {
        let object = object.to_glib_none().0;
        let closure = ffi::gtk_builder_create_closure(
            builder.as_ptr(),
            name.to_glib_none().0,
            flags,
            object,
            &mut error,
        );
        if closure.is_null() {
            Err(from_glib_full(error))
        } else if *closure.cast::<u32>() & FLOATING == 0 {
            Ok(from_glib_full(closure))
        } else {
            Ok(from_glib_none(closure))
        }
    }
}

pub fn closure_expression(
    type_: glib::Type,
    closure: &glib::Closure,
    arguments: Vec<gtk::Expression>,
) -> gtk::Expression {
    let mut arguments = give_away(arguments);
    let (count, array) = (arguments.len() as c_uint, arguments.as_mut_ptr());
    // SAFETY: GTK takes the arguments but not their array, and adds a reference to the closure.
    unsafe {
        let array = if count == 0 { ptr::null_mut() } else { array };
        let expression =
            ffi::gtk_closure_expression_new(type_.into_glib(), closure.as_ptr(), count, array);
        from_glib_full(expression.cast::<ffi::GtkExpression>())
    }
}

pub fn try_expression(alternatives: Vec<gtk::Expression>) -> Result<gtk::Expression, Mistake> {
    type New =
        unsafe extern "C" fn(c_uint, *mut *mut ffi::GtkExpression) -> *mut ffi::GtkExpression;
    // SAFETY: this is its signature since GTK 4.22. It takes the expressions but not their array.
    let expression: Option<_> = unsafe {
        let new: New = symbols::function("gtk_try_expression_new")?;
        let mut alternatives = give_away(alternatives);
        from_glib_full(new(alternatives.len() as c_uint, alternatives.as_mut_ptr()))
    };
    expression.ok_or_else(|| "`<try>` needs an expression".to_owned())
}

fn give_away(expressions: Vec<gtk::Expression>) -> Vec<*mut ffi::GtkExpression> {
    expressions.iter().map(|it| it.to_glib_full()).collect()
}

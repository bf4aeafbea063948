//! Calls a method of an object by the name of its C function.

use std::ffi::{c_char, c_int, c_uint};
use std::ptr::null_mut;

use gtk::glib::{self, gobject_ffi::GObject, translate::*};
use gtk::prelude::*;

use super::symbols::function;
use crate::inflate::mistake::Mistake;

/// What a function takes after its object.
#[cfg_attr(not(all(feature = "live", debug_assertions)), allow(dead_code))]
pub enum Argument<'a> {
    Nothing,
    Object(Option<&'a glib::Object>),
    Position(u32),
    NullAt(i32),
    Text(&'a str),
}

/// `name` is written in this crate or in its facts, together with what it takes.
pub fn call(name: &str, object: &glib::Object, argument: Argument<'_>) -> Result<(), Mistake> {
    type Alone = unsafe extern "C" fn(*mut GObject);
    type Takes<T> = unsafe extern "C" fn(*mut GObject, T);
    type TakesTwo = unsafe extern "C" fn(*mut GObject, *mut GObject, c_int);
    let object = object.as_ptr();
    // SAFETY: these are their signatures, but for a number that some return in a register. Each
    // borrows its arguments and checks their classes.
    unsafe {
        match argument {
            Argument::Nothing => function::<Alone>(name)?(object),
            Argument::Object(it) => {
                function::<Takes<*mut GObject>>(name)?(object, it.to_glib_none().0)
            }
            Argument::Position(it) => function::<Takes<c_uint>>(name)?(object, it),
            Argument::NullAt(it) => function::<TakesTwo>(name)?(object, null_mut(), it),
            Argument::Text(it) => {
                function::<Takes<*const c_char>>(name)?(object, it.to_glib_none().0)
            }
        }
    }
    Ok(())
}

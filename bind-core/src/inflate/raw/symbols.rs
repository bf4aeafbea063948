//! Functions newer than the oldest libraries that this crate links with.
//!
//! The build has checked that the installed version has what a layout uses, but linking to it
//! would need a version feature, which changes gtk4-rs for the whole application.

use std::ffi::{c_char, c_int, c_void};
use std::ptr;

use gtk::glib::translate::ToGlibPtr;

use crate::inflate::program::Mistake;

#[link(name = "gmodule-2.0")]
unsafe extern "C" {
    fn g_module_open(file: *const c_char, flags: c_int) -> *mut c_void;
    fn g_module_symbol(module: *mut c_void, name: *const c_char, found: *mut *mut c_void) -> c_int;
}

thread_local! {
    // SAFETY: no file means the running program with its libraries, which is never closed.
    static PROGRAM: *mut c_void = unsafe { g_module_open(ptr::null(), 0) };
}

/// # Safety
///
/// `F` is a function pointer with the signature of the function `name`.
pub(super) unsafe fn function<F: Copy>(name: &str) -> Result<F, Mistake> {
    let mut found = ptr::null_mut();
    // SAFETY: the pointers are live, and the caller vouches for `F`.
    unsafe {
        g_module_symbol(PROGRAM.with(|&it| it), name.to_glib_none().0, &mut found);
        if found.is_null() {
            return Err(format!(
                "this needs `{name}`, which the installed libraries lack"
            ));
        }
        Ok(std::mem::transmute_copy(&found))
    }
}

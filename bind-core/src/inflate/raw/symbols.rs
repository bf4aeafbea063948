//! Functions newer than the oldest libraries that this crate links with.
//!
//! The build has checked that the installed version has what a layout uses, but linking to it
//! would need a version feature, which changes gtk4-rs for the whole application.

use std::ffi::{c_char, c_int, c_void};
use std::ptr;

use gtk::glib::translate::ToGlibPtr;

use crate::inflate::mistake::Mistake;

#[link(name = "gmodule-2.0")]
unsafe extern "C" {
    fn g_module_open(file: *const c_char, flags: c_int) -> *mut c_void;
    fn g_module_symbol(module: *mut c_void, name: *const c_char, found: *mut *mut c_void) -> c_int;
}

const LAZY_AND_LOCAL: c_int = 3;

/// The name of the file that this code was loaded from, or null.
fn own_file() -> *const c_char {
    // A `Dl_info`: four pointers, of which the first is the name.
    let info = &mut [ptr::null::<c_char>(); 4];
    #[cfg(unix)]
    // SAFETY: `dladdr` only fills `info`, with strings that live as long as this code does.
    unsafe {
        unsafe extern "C" {
            fn dladdr(address: *const c_void, info: *mut [*const c_char; 4]) -> c_int;
        }
        dladdr(own_file as *const c_void, info);
    }
    info[0]
}

/// # Safety
///
/// `F` is a function pointer with the signature of the function `name`.
pub unsafe fn function<F: Copy>(name: &str) -> Result<F, Mistake> {
    let mut found = ptr::null_mut();
    // The program is searched with its libraries. Those of a plugin that was loaded with
    // `RTLD_LOCAL` are hidden from the program, and are found through the plugin's own file.
    let files = std::iter::once(ptr::null()).chain(std::iter::once_with(own_file));
    // SAFETY: each file is null, for the program, or is loaded already. The caller vouches for `F`.
    unsafe {
        let modules = files.map(|file| g_module_open(file, LAZY_AND_LOCAL));
        let mut modules = modules.filter(|module| !module.is_null());
        if modules.any(|module| g_module_symbol(module, name.to_glib_none().0, &mut found) != 0) {
            return Ok(std::mem::transmute_copy(&found));
        }
    }
    Err(format!(
        "this needs `{name}`, which the installed libraries lack"
    ))
}

//! `GdkFileList`, a `GSList` of files. gtk4-rs has it only behind a version feature.
#![allow(unsafe_code)]

use gtk::{
    gio,
    glib::{self, gobject_ffi, translate::*},
};

unsafe extern "C" {
    safe fn gdk_file_list_get_type() -> glib::ffi::GType;
}

pub(super) fn gtype() -> glib::Type {
    gdk_file_list_get_type();
    glib::Type::from_name("GdkFileList").expect("that call has registered it")
}

pub(super) fn to_value(files: impl IntoIterator<Item = gio::File>) -> glib::Value {
    let list = glib::SList::from_iter(files);
    let mut value = glib::Value::from_type(gtype());
    // SAFETY: the value is of the list's type, and makes a copy of its own.
    unsafe { gobject_ffi::g_value_set_boxed(value.to_glib_none_mut().0, list.as_ptr().cast()) };
    value
}

pub(super) fn files(value: &glib::Value) -> Vec<gio::File> {
    if value.type_() != gtype() {
        return Vec::new();
    }
    // SAFETY: a value of this type holds a list of files, which is copied here.
    let list = unsafe {
        let list = gobject_ffi::g_value_get_boxed(value.to_glib_none().0);
        glib::SList::from_glib_none(list.cast())
    };
    list.into_iter().collect()
}

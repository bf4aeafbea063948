#![allow(deprecated, unused_imports, unused_variables)]

use bind_core::prelude::*;
use gtk::{gdk, gio, glib, pango, prelude::*};

fn main() {
    check_all();
}

/// `class` is empty for a template, which is built as its parent.
fn expect(field: &impl IsA<glib::Object>, id: &str, class: &str, path: &str) {
    let object: &glib::Object = field.upcast_ref();
    let actual = match object.dynamic_cast_ref::<gtk::Buildable>().and_then(|it| it.buildable_id()) {
        Some(id) => Some(id.to_string()),
        // SAFETY: this is where GTK keeps the id of any other object, as a string.
        None => unsafe {
            let id = glib::gobject_ffi::g_object_get_data(object.as_ptr(), c"gtk-builder-id".as_ptr());
            (!id.is_null()).then(|| std::ffi::CStr::from_ptr(id.cast()).to_string_lossy().into_owned())
        },
    };
    assert_eq!(actual.as_deref(), Some(id), "in {path}");
    let declared = glib::Type::from_name(class);
    assert!(class.is_empty() || declared.is_some_and(|it| object.type_().is_a(it)), "`{id}` in {path}");
    println!("found {id}");
}


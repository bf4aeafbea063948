//! The few questions to the running libraries that gtk4-rs has no safe way to ask.
#![allow(unsafe_code)]

use gtk::glib::{self, subclass::SignalId, translate::*};
use std::ffi::{CStr, CString, c_char, c_void};
use std::ptr::{null, null_mut};

unsafe extern "C" {
    fn dlsym(handle: *mut c_void, symbol: *const c_char) -> *mut c_void;
}

/// Registers a type through the `*_get_type` function that GIR names for it.
pub fn register(get_type: &str) -> Option<glib::Type> {
    let symbol = CString::new(get_type).ok()?;
    // SAFETY: a null handle searches the loaded libraries, and every `get-type` symbol of GIR is a
    // function without parameters that returns a GType.
    unsafe {
        let function: Option<extern "C" fn() -> glib::ffi::GType> =
            std::mem::transmute(dlsym(null_mut(), symbol.as_ptr()));
        Some(from_glib(function?()))
    }
}

/// The signals that a type itself defines. Its class or interface must have been initialised.
pub fn signals(owner: glib::Type) -> Vec<SignalId> {
    let mut count = 0;
    // SAFETY: GLib returns `count` valid ids, in an array that is ours to free.
    unsafe {
        let list = glib::gobject_ffi::g_signal_list_ids(owner.into_glib(), &mut count);
        let ids = (0..count as usize)
            .map(|index| from_glib(*list.add(index)))
            .collect();
        glib::ffi::g_free(list.cast());
        ids
    }
}

/// The properties of an interface, which this initialises for good.
pub fn interface_properties(interface: glib::Type) -> Vec<glib::ParamSpec> {
    assert!(interface.is_a(glib::Type::INTERFACE));
    let mut count = 0;
    // SAFETY: the type is an interface, and the array of `count` specs is ours to free.
    unsafe {
        let table = glib::gobject_ffi::g_type_default_interface_ref(interface.into_glib());
        let list = glib::gobject_ffi::g_object_interface_list_properties(table, &mut count);
        FromGlibContainer::from_glib_container_num(list, count as usize)
    }
}

/// The name and parameter type of each action that a widget class itself installs.
pub fn actions(class: &glib::Class<gtk::Widget>) -> Vec<(String, String)> {
    let pointer = std::ptr::from_ref(class).cast_mut().cast();
    let query = |index| {
        let (mut owner, mut name, mut parameter, mut property) = (0, null(), null(), null());
        // SAFETY: `pointer` is a live widget class, which owns the strings that GTK hands out.
        unsafe {
            let found = gtk::ffi::gtk_widget_class_query_action(
                pointer,
                index,
                &mut owner,
                &mut name,
                &mut parameter,
                &mut property,
            );
            (found != 0).then(|| {
                let parameter: Option<glib::VariantType> = from_glib_none(parameter);
                let name = CStr::from_ptr(name).to_string_lossy().into_owned();
                (
                    owner,
                    name,
                    parameter.map(|it| it.to_string()).unwrap_or_default(),
                )
            })
        }
    };
    (0..)
        .map_while(query)
        .filter(|(owner, ..)| *owner == class.type_().into_glib())
        .map(|(_, name, parameter)| (name, parameter))
        .collect()
}

/// The layout manager that a widget class gives its instances.
pub fn layout_manager(class: &glib::Class<gtk::Widget>) -> Option<glib::Type> {
    let pointer = std::ptr::from_ref(class).cast_mut().cast();
    // SAFETY: `pointer` is a live widget class, and GTK only reads it.
    let manager: glib::Type =
        unsafe { from_glib(gtk::ffi::gtk_widget_class_get_layout_manager_type(pointer)) };
    manager.is_valid().then_some(manager)
}

/// The flag `G_TYPE_FLAG_FINAL`, which the oldest bindings lack.
pub const FINAL: glib::gobject_ffi::GTypeFlags = 1 << 6;

pub fn has_flag(class: glib::Type, flag: glib::gobject_ffi::GTypeFlags) -> bool {
    // SAFETY: any GType may be asked for its flags.
    unsafe {
        from_glib(glib::gobject_ffi::g_type_test_flags(
            class.into_glib(),
            flag,
        ))
    }
}

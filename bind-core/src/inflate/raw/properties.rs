//! Properties, where a mistake is GObject's to log and no cause for a panic.

use std::ffi::c_char;

use gtk::glib::{self, gobject_ffi, translate::*};
use gtk::prelude::*;

/// The interned name, which GObject finds fastest.
pub(super) fn name_of(property: &glib::ParamSpec) -> *const c_char {
    // SAFETY: the pointer is to a live `GParamSpec`, whose name is a public field.
    unsafe { (*property.as_ptr()).name }
}

pub fn is_instantiable(class: glib::Type) -> bool {
    // SAFETY: any type may be asked for its flags.
    let is_abstract = unsafe {
        gobject_ffi::g_type_test_flags(class.into_glib(), gobject_ffi::G_TYPE_FLAG_ABSTRACT)
    };
    is_abstract == 0 && class.is_a(glib::Type::OBJECT) && !class.is_a(glib::Type::INTERFACE)
}

/// The property of a class or interface.
pub fn find_property(owner: glib::Type, name: &str) -> Option<glib::ParamSpec> {
    if !owner.is_a(glib::Type::INTERFACE) {
        return glib::Class::<glib::Object>::from_type(owner)?.find_property(name);
    }
    // SAFETY: `owner` is an interface, and its table is referenced for as long as it is used.
    unsafe {
        let table = gobject_ffi::g_type_default_interface_ref(owner.into_glib());
        let found = gobject_ffi::g_object_interface_find_property(table, name.to_glib_none().0);
        let found = from_glib_none(found);
        gobject_ffi::g_type_default_interface_unref(table);
        found
    }
}

/// Whether a value of the property's type is within its range.
pub fn accepts(property: &glib::ParamSpec, value: &glib::Value) -> bool {
    let mut copy = value.clone();
    // SAFETY: both pointers are live. Validation changes only the copy.
    let changed = unsafe {
        gobject_ffi::g_param_value_validate(property.as_ptr(), copy.to_glib_none_mut().0)
    };
    changed == 0 || property.flags().contains(glib::ParamFlags::LAX_VALIDATION)
}

pub fn set_property(object: &glib::Object, property: &glib::ParamSpec, value: &glib::Value) {
    // SAFETY: the pointers are live, and GObject checks the name and the value against the class.
    unsafe {
        gobject_ffi::g_object_set_property(object.as_ptr(), name_of(property), value.as_ptr())
    }
}

/// Returns false if GObject refuses the binding.
pub fn bind_property(
    source: &glib::Object,
    from: &glib::ParamSpec,
    target: &glib::Object,
    to: &glib::ParamSpec,
    flags: glib::BindingFlags,
) -> bool {
    // SAFETY: as in `set_property`. The two objects own the binding.
    let binding = unsafe {
        gobject_ffi::g_object_bind_property(
            source.as_ptr(),
            name_of(from),
            target.as_ptr(),
            name_of(to),
            flags.into_glib(),
        )
    };
    !binding.is_null()
}

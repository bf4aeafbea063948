//! Questions to classes and their properties, and the one class that inflation needs of its own.

use std::sync::Once;

use bind_table::names::PLAIN_WIDGET;
use gtk::glib::{self, gobject_ffi, translate::*};
use gtk::prelude::*;

use crate::base::derive_class;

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

pub fn register_plain_widget() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| _ = derive_class(PLAIN_WIDGET, gtk::Widget::static_type(), None, None));
}

//! Questions to classes and their properties, and the one class that inflation needs of its own.

use std::sync::Once;

use bind_table::names::PLAIN_WIDGET;
use gtk::glib::{self, gobject_ffi, translate::*};
use gtk::{ffi, prelude::*};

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

/// Whether a value of the property's type is within its range.
pub fn accepts(property: &glib::ParamSpec, value: &glib::Value) -> bool {
    let mut copy = value.clone();
    // SAFETY: both pointers are live. Validation changes only the copy.
    let changed = unsafe {
        gobject_ffi::g_param_value_validate(property.as_ptr(), copy.to_glib_none_mut().0)
    };
    changed == 0 || property.flags().contains(glib::ParamFlags::LAX_VALIDATION)
}

/// The object that holds the layout properties of `widget`, if its parent has such a thing.
pub fn layout_child(widget: &gtk::Widget) -> Option<glib::Object> {
    // SAFETY: each result is null or borrowed. The parent gets no reference, which would sink it:
    // the bin of an `AdwDialog` floats until the dialog is presented.
    unsafe {
        let parent = ffi::gtk_widget_get_parent(widget.as_ptr()).as_mut()?;
        let manager = ffi::gtk_widget_get_layout_manager(parent).as_mut()?;
        let child = ffi::gtk_layout_manager_get_layout_child(manager, widget.as_ptr());
        from_glib_none(child.cast::<glib::gobject_ffi::GObject>())
    }
}

pub fn register_plain_widget() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| _ = derive_class(PLAIN_WIDGET, gtk::Widget::static_type(), None, None));
}

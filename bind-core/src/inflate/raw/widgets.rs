//! Style classes and layout children.

use gtk::glib::{self, translate::*};
use gtk::{ffi, prelude::*};

pub fn add_css_class(widget: &gtk::Widget, class: &glib::GStr) {
    // SAFETY: both pointers are live, and only borrowed.
    unsafe { ffi::gtk_widget_add_css_class(widget.as_ptr(), class.as_ptr()) }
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

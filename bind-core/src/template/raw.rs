//! What a template needs of GObject and GTK that gtk4-rs has no safe function for.
#![allow(unsafe_code)]

use std::ptr;

use gtk::{
    glib::{self, gobject_ffi, translate::*},
    prelude::*,
    subclass::prelude::*,
};

/// What a `TemplateChild` can hold.
pub trait Child: ObjectType + FromGlibPtrNone<*mut Self::GlibType> {}

impl<T: ObjectType + FromGlibPtrNone<*mut T::GlibType>> Child for T {}

/// Has GTK fill a field with the object `id`. `confirm_child` must follow for each instance.
pub fn bind_child<T: WidgetImpl, C: Child>(
    class: &mut T::Class,
    id: &str,
    internal: bool,
    offset: usize,
    _field: fn(&T) -> *const TemplateChild<C>,
) {
    hold_child::<T>(class, id, internal, Some(offset));
}

/// Has each instance hold the object `id`, and put it in the `TemplateChild` at `offset` in `T`.
pub(super) fn hold_child<T: WidgetImpl>(
    class: &mut T::Class,
    id: &str,
    internal: bool,
    offset: Option<usize>,
) {
    let (class, id) = (ptr::from_mut(class).cast(), id.to_glib_none());
    // SAFETY: this is a widget's class. With an offset of zero, GTK fills no field. Only generated
    // code gives another, and it confirms the child's class before the user's code can read the field.
    unsafe {
        let offset = offset.map_or(0, |it| T::type_data().as_ref().impl_offset() + it as isize);
        gtk::ffi::gtk_widget_class_bind_template_child_full(
            class,
            id.0,
            internal.into_glib(),
            offset,
        );
    }
}

pub(super) fn functions<T: WidgetImpl>(class: &mut T::Class) -> &mut gobject_ffi::GObjectClass {
    // SAFETY: every class struct begins with that of GObject.
    unsafe { &mut *ptr::from_mut(class).cast() }
}

/// Calls a closure that a `BuilderRustScope` or a `Gate` has made.
pub(super) fn invoke(
    closure: &glib::Closure,
    wanted: glib::Type,
    values: &[glib::Value],
) -> Option<glib::Value> {
    // SAFETY: such a closure is written in Rust, and checks the values that it is given.
    unsafe { closure.invoke_with_values(wanted, values) }
}

/// Saves a new widget's floating reference for its creator. A getter of gtk4-rs that returns the
/// widget, such as a child's `parent()`, would take that reference and free the widget with it.
pub(crate) struct KeepFloating<'a>(Option<&'a gtk::Widget>);

impl<'a> KeepFloating<'a> {
    pub(crate) fn new(widget: &'a gtk::Widget) -> Self {
        let object = widget.as_ptr().cast();
        // SAFETY: the widget is alive. Sinking a floating reference adds none.
        let was_floating = unsafe {
            gobject_ffi::g_object_is_floating(object) != 0
                && !gobject_ffi::g_object_ref_sink(object).is_null()
        };
        Self(was_floating.then_some(widget))
    }

    pub(crate) fn was_floating(&self) -> bool {
        self.0.is_some()
    }
}

impl Drop for KeepFloating<'_> {
    fn drop(&mut self) {
        if let Some(widget) = self.0 {
            // SAFETY: this gives back the reference that `new` sank.
            unsafe { gobject_ffi::g_object_force_floating(widget.as_ptr().cast()) };
        }
    }
}

//! What a template needs of GObject and GTK that gtk4-rs has no safe function for.
#![allow(unsafe_code)]

use gtk::{
    FieldOffset,
    glib::{self, gobject_ffi, translate::*},
    prelude::*,
    subclass::prelude::*,
};

use super::{handlers, installed};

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
    // SAFETY: the offset is that of `_field` in `T`. Only generated code calls this, and
    // it confirms the class of the child before the user's code can read the field.
    unsafe {
        let field = FieldOffset::<T, TemplateChild<C>>::new_from_offset(offset);
        class.bind_template_child_with_offset(id, internal, field);
    }
}

pub(super) type Constructed = unsafe extern "C" fn(*mut gobject_ffi::GObject);

/// Puts [`constructed`] in the place of the class's own function, and returns that.
pub(super) fn follow_constructed<T: ObjectSubclass>(class: &mut T::Class) -> Option<Constructed> {
    // SAFETY: every class struct begins with that of GObject.
    let class = unsafe { &mut *std::ptr::from_mut(class).cast::<gobject_ffi::GObjectClass>() };
    class.constructed.replace(constructed::<T>)
}

unsafe extern "C" fn constructed<T: ObjectSubclass>(object: *mut gobject_ffi::GObject) {
    // SAFETY: GObject passes an instance of `T`, which is a widget.
    unsafe { construct_and_connect(object, T::type_()) }
}

/// # Safety
///
/// `object` is a widget of `class` that is being constructed.
unsafe fn construct_and_connect(object: *mut gobject_ffi::GObject, class: glib::Type) {
    let Some(installed) = installed(class) else {
        return;
    };
    // SAFETY: the caller lends the widget.
    let widget: Borrowed<gtk::Widget> =
        unsafe { from_glib_borrow(object.cast::<gtk::ffi::GtkWidget>()) };
    let objects = handlers::objects_of(&widget, class);
    if let Some(own) = installed.constructed {
        // SAFETY: this is the call that GObject was about to make.
        unsafe { own(object) };
    }
    if let Some(objects) = objects {
        let _floating = KeepFloating::new(&widget);
        handlers::connect(&widget, installed.template, &objects);
    }
}

/// Saves a new widget's floating reference for its creator. A getter of gtk4-rs that returns the
/// widget, such as a child's `parent()`, would take that reference and free the widget with it.
pub(super) struct KeepFloating<'a>(Option<&'a gtk::Widget>);

impl<'a> KeepFloating<'a> {
    pub(super) fn new(widget: &'a gtk::Widget) -> Self {
        let object = widget.as_ptr().cast();
        // SAFETY: the widget is alive. Sinking a floating reference adds none.
        let was_floating = unsafe {
            gobject_ffi::g_object_is_floating(object) != 0
                && !gobject_ffi::g_object_ref_sink(object).is_null()
        };
        Self(was_floating.then_some(widget))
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

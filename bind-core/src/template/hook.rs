//! Where GTK calls us while it makes an instance: the hidden object in the stub of a template,
//! which inflates the real one, and the class's `constructed`.
//!
//! A hidden object is made for every instance, so its class is registered by hand: a subclass of gtk4-rs has
//! private data and hooks into notification, which costs as much as a tenth of a small template.
#![allow(unsafe_code)]

use std::{ffi::c_char, ptr, sync::OnceLock};

use gtk::{
    ffi,
    glib::{self, ffi::gpointer, gobject_ffi, translate::*},
    prelude::*,
    subclass::prelude::*,
};

use super::{classes::Installed, raw};

const ID: &glib::GStr = glib::gstr!("___hook___");

pub(super) fn stub() -> String {
    static CLASS: OnceLock<glib::Type> = OnceLock::new();
    let class = CLASS.get_or_init(register);
    format!(r#"<interface><object class="{class}" id="{ID}"/></interface>"#)
}

/// Has each instance hold its hidden object for as long as it holds its template's children.
pub(super) fn keep_with_template<T: WidgetImpl>(class: &mut T::Class) {
    // SAFETY: this is a widget's class. With an offset of zero, GTK fills no field.
    unsafe {
        ffi::gtk_widget_class_bind_template_child_full(
            ptr::from_mut(class).cast(),
            ID.as_ptr(),
            0,
            0,
        )
    }
}

fn register() -> glib::Type {
    // The address keeps it apart from that of another version of this crate.
    let name = format!("BindTemplateHook{:p}", register as fn() -> _);
    let buildable = gobject_ffi::GInterfaceInfo {
        interface_init: Some(init_buildable),
        interface_finalize: None,
        interface_data: ptr::null_mut(),
    };
    // SAFETY: the class adds no field to GObject, and GObject copies the name and `buildable`.
    unsafe {
        let class = gobject_ffi::g_type_register_static_simple(
            gobject_ffi::G_TYPE_OBJECT,
            name.to_glib_none().0,
            size_of::<gobject_ffi::GObjectClass>() as u32,
            None,
            size_of::<gobject_ffi::GObject>() as u32,
            None,
            0,
        );
        gobject_ffi::g_type_add_interface_static(class, ffi::gtk_buildable_get_type(), &buildable);
        from_glib(class)
    }
}

unsafe extern "C" fn init_buildable(functions: gpointer, _: gpointer) {
    extern "C" fn keep_no_id(_: *mut ffi::GtkBuildable, _: *const c_char) {}

    // SAFETY: GObject passes the class's table for this interface.
    let functions = unsafe { &mut *functions.cast::<ffi::GtkBuildableIface>() };
    functions.set_id = Some(keep_no_id);
    functions.parser_finished = Some(parser_finished);
}

unsafe extern "C" fn parser_finished(hook: *mut ffi::GtkBuildable, builder: *mut ffi::GtkBuilder) {
    // SAFETY: GTK lends both objects for this call.
    let (hook, builder): (Borrowed<glib::Object>, Borrowed<gtk::Builder>) = unsafe {
        (
            from_glib_borrow(hook.cast::<gobject_ffi::GObject>()),
            from_glib_borrow(builder),
        )
    };
    // During `instance_init`, an instance has the class whose turn it is, not its final one.
    if let Some(widget) = builder.current_object().and_downcast_ref::<gtk::Widget>()
        && let Some(installed) = Installed::of(widget.type_())
    {
        installed.inflate(widget, &builder, &hook);
    }
}

/// Puts [`constructed`] in the place of the class's own function, and returns that.
pub(super) fn follow_constructed<T: WidgetImpl>(class: &mut T::Class) -> Option<raw::Constructed> {
    // SAFETY: every class struct begins with that of GObject.
    let class = unsafe { &mut *ptr::from_mut(class).cast::<gobject_ffi::GObjectClass>() };
    class.constructed.replace(constructed::<T>)
}

unsafe extern "C" fn constructed<T: WidgetImpl>(object: *mut gobject_ffi::GObject) {
    // SAFETY: GObject passes an instance of `T`.
    unsafe { construct_and_connect(object, T::type_()) }
}

/// Not generic, so that it is compiled once for all classes.
///
/// # Safety
///
/// `object` is a widget of `class` that is being constructed.
unsafe fn construct_and_connect(object: *mut gobject_ffi::GObject, class: glib::Type) {
    let Some(installed) = Installed::of(class) else {
        return;
    };
    // SAFETY: GObject lends a widget of `class`, and was about to call `own` with it.
    let (widget, built) = unsafe {
        let widget: Borrowed<gtk::Widget> = from_glib_borrow(object.cast::<ffi::GtkWidget>());
        let built = installed.take_built(&widget, class);
        installed.constructed.inspect(|own| own(object));
        (widget, built)
    };
    if let Some(built) = built
        && let Some(life) = &built.life
    {
        let _floating = raw::KeepFloating::new(&widget);
        life.begin(&widget, installed.template.wiring, &built.objects);
    }
}

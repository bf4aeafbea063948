//! Where GTK calls us while it makes an instance: the hidden object in the stub of a template,
//! which inflates the real one, and the class's `constructed`.
#![allow(unsafe_code)]

use std::ptr;

use gtk::{
    ffi,
    glib::{self, gobject_ffi, translate::*},
    prelude::*,
    subclass::prelude::*,
};

use super::{classes::Installed, raw};

const ID: &glib::GStr = glib::gstr!("___hook___");

#[derive(Default)]
pub struct HookState;

#[glib::object_subclass]
impl ObjectSubclass for HookState {
    const NAME: &'static str = "BindTemplateHook";
    const ALLOW_NAME_CONFLICT: bool = true;
    type Type = Hook;
    type Interfaces = (gtk::Buildable,);
}

impl ObjectImpl for HookState {}

impl BuildableImpl for HookState {
    fn set_id(&self, _: &str) {}

    fn parser_finished(&self, builder: &gtk::Builder) {
        // During `instance_init`, an instance has the class whose turn it is, not its final one.
        if let Some(widget) = builder.current_object().and_downcast_ref::<gtk::Widget>()
            && let Some(installed) = Installed::of(widget.type_())
        {
            installed.inflate(widget, builder, self.obj().upcast_ref());
        }
    }
}

glib::wrapper! {
    pub struct Hook(ObjectSubclass<HookState>) @implements gtk::Buildable;
}

pub(super) fn stub() -> String {
    let class = Hook::static_type();
    format!(r#"<interface><object class="{class}" id="{ID}"/></interface>"#)
}

/// Has each instance hold its hidden object for as long as it holds its template's children.
pub(super) fn keep_with_template<T: WidgetImpl>(class: &mut T::Class) {
    let class = ptr::from_mut(class).cast();
    // SAFETY: this is a widget's class. With an offset of zero, GTK fills no field.
    unsafe { ffi::gtk_widget_class_bind_template_child_full(class, ID.as_ptr(), 0, 0) }
}

/// Puts [`constructed`] in the place of the class's own function, and returns that.
pub(super) fn follow_constructed<T: WidgetImpl>(class: &mut T::Class) -> Option<raw::Constructed> {
    // SAFETY: every class struct begins with that of GObject.
    let class = unsafe { &mut *ptr::from_mut(class).cast::<gobject_ffi::GObjectClass>() };
    class.constructed.replace(constructed::<T>)
}

unsafe extern "C" fn constructed<T: WidgetImpl>(object: *mut gobject_ffi::GObject) {
    let Some(installed) = Installed::of(T::type_()) else {
        return;
    };
    // SAFETY: GObject lends an instance of `T`, and was about to call `own` with it.
    unsafe {
        let widget: Borrowed<gtk::Widget> = from_glib_borrow(object.cast::<ffi::GtkWidget>());
        let built = installed.take_built(&widget, T::type_());
        installed.constructed.inspect(|own| own(object));
        built.inspect(|built| installed.begin(built));
    }
}

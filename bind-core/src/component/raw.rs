//! The functions that GObject calls for the class of a `class` view.
#![allow(unsafe_code)]

use std::{
    ffi::c_uint,
    ptr::{self, null, null_mut},
    sync::{Mutex, PoisonError},
};

use gtk::{
    glib::{
        self,
        ffi::gpointer,
        gobject_ffi::{self as ffi, GObject, GObjectClass, GParamSpec, GValue},
        translate::*,
    },
    prelude::*,
};

use super::class::Class;
use crate::{
    base::{
        derive_class,
        overrides::{Function, wrap},
    },
    template::KeepFloating,
};

static CLASSES: Mutex<Vec<(glib::Type, &'static Class)>> = Mutex::new(Vec::new());

/// The view's class that `derived` is, or derives from.
fn class_of(derived: glib::Type) -> (glib::Type, &'static Class) {
    let classes = CLASSES.lock().unwrap_or_else(PoisonError::into_inner);
    let found = classes.iter().find(|(own, _)| derived.is_a(*own));
    *found.expect("only these classes have these functions")
}

pub(super) fn register(class: &'static Class, parent: glib::Type) -> glib::Type {
    let name = class.name;
    assert!(
        glib::Type::from_name(name).is_none(),
        "two classes are named {name}; rename the `<template>` of one"
    );
    let own = derive_class(name, parent, Some(init_class), Some(init_instance));
    assert!(own.is_valid(), "{name} cannot derive from {parent}");
    CLASSES
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .push((own, class));
    own
}

unsafe extern "C" fn init_class(functions: gpointer, _: gpointer) {
    // SAFETY: GObject passes the struct of a class that `register` has made. It takes each new
    // specification, and copies the names and types.
    unsafe {
        let functions = &mut *functions.cast::<GObjectClass>();
        let (own, class) = class_of(from_glib(functions.g_type_class.g_type));
        wrap(functions, Function::Constructed, constructed);
        functions.get_property = Some(get_property);
        functions.set_property = Some(set_property);
        for (id, property) in (1..).zip(class.properties) {
            let specification = specify(property.name, (property.value_type)());
            ffi::g_object_class_install_property(functions, id, specification);
        }
        for signal in class.signals {
            let mut values = Vec::from_iter((signal.passing.value_type)().map(IntoGlib::into_glib));
            ffi::g_signal_newv(
                signal.name.to_glib_none().0,
                own.into_glib(),
                ffi::G_SIGNAL_RUN_LAST,
                null_mut(),
                None,
                null_mut(),
                None,
                ffi::G_TYPE_NONE,
                values.len() as c_uint,
                values.as_mut_ptr(),
            );
        }
        if own.parent() == Some(gtk::Widget::static_type()) {
            let (functions, manager) = (
                ptr::from_mut(functions).cast(),
                gtk::BinLayout::static_type(),
            );
            gtk::ffi::gtk_widget_class_set_layout_manager_type(functions, manager.into_glib());
        }
    }
}

/// A new specification of a property that takes every value of its type.
fn specify(name: &str, value_type: glib::Type) -> *mut GParamSpec {
    let (name, gtype) = (name.to_glib_none(), value_type.into_glib());
    let flags = ffi::G_PARAM_READWRITE | ffi::G_PARAM_EXPLICIT_NOTIFY;
    macro_rules! spec {
        ($new:ident $(, $value:expr)*) => { ffi::$new(name.0, null(), null(), $($value,)* flags) };
    }
    // SAFETY: each function is called for its own kind of type, and copies the name.
    unsafe {
        match ffi::g_type_fundamental(gtype) {
            ffi::G_TYPE_BOOLEAN => spec!(g_param_spec_boolean, 0),
            ffi::G_TYPE_CHAR => spec!(g_param_spec_char, i8::MIN, i8::MAX, 0),
            ffi::G_TYPE_UCHAR => spec!(g_param_spec_uchar, 0, u8::MAX, 0),
            ffi::G_TYPE_INT => spec!(g_param_spec_int, i32::MIN, i32::MAX, 0),
            ffi::G_TYPE_UINT => spec!(g_param_spec_uint, 0, u32::MAX, 0),
            ffi::G_TYPE_INT64 => spec!(g_param_spec_int64, i64::MIN, i64::MAX, 0),
            ffi::G_TYPE_UINT64 => spec!(g_param_spec_uint64, 0, u64::MAX, 0),
            ffi::G_TYPE_FLOAT => spec!(g_param_spec_float, f32::NEG_INFINITY, f32::INFINITY, 0.0),
            ffi::G_TYPE_DOUBLE => spec!(g_param_spec_double, f64::NEG_INFINITY, f64::INFINITY, 0.0),
            ffi::G_TYPE_STRING => spec!(g_param_spec_string, null()),
            ffi::G_TYPE_ENUM => {
                let first = glib::EnumClass::with_type(value_type)
                    .and_then(|it| Some(it.values().first()?.value()));
                spec!(g_param_spec_enum, gtype, first.unwrap_or_default())
            }
            ffi::G_TYPE_FLAGS => spec!(g_param_spec_flags, gtype, 0),
            ffi::G_TYPE_OBJECT | ffi::G_TYPE_INTERFACE => spec!(g_param_spec_object, gtype),
            ffi::G_TYPE_BOXED => spec!(g_param_spec_boxed, gtype),
            ffi::G_TYPE_VARIANT => spec!(
                g_param_spec_variant,
                glib::VariantTy::ANY.as_ptr(),
                null_mut()
            ),
            _ => spec!(g_param_spec_pointer),
        }
    }
}

unsafe extern "C" fn init_instance(instance: *mut ffi::GTypeInstance, _: gpointer) {
    // SAFETY: GObject lends a new widget, whose ancestors have initialised it.
    let widget: Borrowed<gtk::Widget> =
        unsafe { from_glib_borrow(instance.cast::<gtk::ffi::GtkWidget>()) };
    let _floating = KeepFloating::new(&widget);
    class_of(widget.type_()).1.build(&widget);
}

fn constructed(widget: &gtk::Widget, parents_function: &dyn Fn()) {
    parents_function();
    let _floating = KeepFloating::new(widget);
    Class::finish(widget);
}

unsafe extern "C" fn get_property(
    object: *mut GObject,
    id: c_uint,
    value: *mut GValue,
    _: *mut GParamSpec,
) {
    // SAFETY: GObject lends the object, and a value of the property's type.
    unsafe {
        let object: Borrowed<glib::Object> = from_glib_borrow(object);
        if let Some(own) = class_of(object.type_())
            .1
            .property(&object, id as usize - 1)
        {
            ffi::g_value_copy(own.to_glib_none().0, value);
        }
    }
}

unsafe extern "C" fn set_property(
    object: *mut GObject,
    id: c_uint,
    value: *mut GValue,
    _: *mut GParamSpec,
) {
    // SAFETY: GObject lends the object and the value, and `glib::Value` is a transparent `GValue`.
    let (object, value): (Borrowed<glib::Object>, &glib::Value) =
        unsafe { (from_glib_borrow(object), &*value.cast()) };
    let _floating = object.downcast_ref().map(KeepFloating::new);
    class_of(object.type_())
        .1
        .set_property(&object, id as usize - 1, value);
}

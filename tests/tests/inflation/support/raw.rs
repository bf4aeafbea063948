//! The C functions that these tests need and gtk4-rs has no safe form of.

#![allow(unsafe_code)]

use std::ffi::{CString, c_char, c_int, c_void};
use std::ptr::null;
use std::sync::Once;

use gtk::glib::{self, gobject_ffi, translate::*};
use gtk::prelude::*;

type Has = unsafe extern "C" fn(*mut c_void, c_int) -> c_int;
type Check = unsafe extern "C" fn(*mut c_void, c_int, ...) -> *mut c_char;

unsafe extern "C" {
    fn gtk_test_accessible_has_property(widget: *mut c_void, which: c_int) -> c_int;
    fn gtk_test_accessible_has_relation(widget: *mut c_void, which: c_int) -> c_int;
    fn gtk_test_accessible_has_state(widget: *mut c_void, which: c_int) -> c_int;
    fn gtk_test_accessible_check_property(widget: *mut c_void, which: c_int, ...) -> *mut c_char;
    fn gtk_test_accessible_check_relation(widget: *mut c_void, which: c_int, ...) -> *mut c_char;
    fn gtk_test_accessible_check_state(widget: *mut c_void, which: c_int, ...) -> *mut c_char;
    fn setlocale(category: c_int, locale: *const c_char) -> *const c_char;
    fn bindtextdomain(domain: *const c_char, folder: *const c_char) -> *const c_char;
}

pub fn record_accessibility() {
    static ONCE: Once = Once::new();
    // SAFETY: every test waits here before it starts GTK or reads the environment.
    ONCE.call_once(|| unsafe {
        std::env::set_var("GTK_A11Y", "test");
        std::env::set_var("LANGUAGE", "xx");
    });
}

/// Makes gettext look for `domain` in `folder`, in the language `xx`.
pub fn translate_from(domain: &str, folder: &str) {
    const LC_MESSAGES: c_int = 5;
    // SAFETY: the strings are live, and only the GTK thread uses the locale.
    unsafe {
        bindtextdomain(domain.to_glib_none().0, folder.to_glib_none().0);
        if setlocale(LC_MESSAGES, c"en_US.UTF-8".as_ptr()).is_null() {
            setlocale(LC_MESSAGES, c"C.UTF-8".as_ptr());
        }
    }
}

/// Every accessible attribute that is set, with its value as GTK prints it.
pub fn accessible_attributes(widget: &gtk::Widget) -> Vec<(String, String)> {
    let groups: [(glib::Type, Has, Check); 3] = [
        (
            gtk::AccessibleProperty::static_type(),
            gtk_test_accessible_has_property,
            gtk_test_accessible_check_property,
        ),
        (
            gtk::AccessibleRelation::static_type(),
            gtk_test_accessible_has_relation,
            gtk_test_accessible_check_relation,
        ),
        (
            gtk::AccessibleState::static_type(),
            gtk_test_accessible_has_state,
            gtk_test_accessible_check_state,
        ),
    ];
    let mut attributes = Vec::new();
    for (group, has, check) in groups {
        for attribute in glib::EnumClass::with_type(group).unwrap().values() {
            let (widget, which) = (widget.as_ptr().cast(), attribute.value());
            // SAFETY: GTK reads one argument, and prints the real value if it differs. A zero in
            // each kind of register is a valid number, flag, token, text and list.
            let value: Option<glib::GString> = unsafe {
                if has(widget, which) == 0 {
                    continue;
                }
                from_glib_full(check(widget, which, null::<c_void>(), 0.0_f64))
            };
            attributes.push((
                attribute.nick().to_owned(),
                value.unwrap_or_default().into(),
            ));
        }
    }
    attributes
}

/// An `AdwDialog` keeps a floating bin until it is presented, which gtk4-rs would sink and free.
pub fn keep_floating_parent(widget: &gtk::Widget) {
    // SAFETY: the parent is null or live. The reference is never dropped.
    unsafe {
        let parent: *mut gobject_ffi::GObject =
            gtk::ffi::gtk_widget_get_parent(widget.as_ptr()).cast();
        if !parent.is_null() && gobject_ffi::g_object_is_floating(parent) != 0 {
            gobject_ffi::g_object_ref(parent);
        }
    }
}

/// Registers a widget class that only unparents what its template added, as a real one would.
pub fn subclass(name: &str, parent: glib::Type) -> glib::Type {
    unsafe extern "C" fn init(instance: *mut gobject_ffi::GTypeInstance, _: *mut c_void) {
        // SAFETY: the instance is a widget, and stays floating since it is only borrowed.
        let widget: Borrowed<gtk::Widget> =
            unsafe { from_glib_borrow(instance.cast::<gtk::ffi::GtkWidget>()) };
        widget.connect_destroy(|widget| {
            while let Some(child) = widget.first_child() {
                child.unparent();
            }
        });
    }
    register(name, parent, Some(init))
}

/// Registers a class that has no template, and so adds nothing to its parent.
pub fn empty_subclass(name: &str, parent: glib::Type) -> glib::Type {
    register(name, parent, None)
}

fn register(name: &str, parent: glib::Type, init: gobject_ffi::GInstanceInitFunc) -> glib::Type {
    let name = CString::new(name).unwrap();
    // SAFETY: the class adds no field, so it has the sizes of its parent.
    unsafe {
        let mut sizes = std::mem::zeroed();
        gobject_ffi::g_type_query(parent.into_glib(), &mut sizes);
        let (class, instance) = (sizes.class_size, sizes.instance_size);
        from_glib(gobject_ffi::g_type_register_static_simple(
            sizes.type_,
            name.as_ptr(),
            class,
            None,
            instance,
            init,
            0,
        ))
    }
}

/// A closure that calls `called`, and leaves any return value at its default.
pub fn inert_closure(called: impl Fn() + 'static) -> glib::Closure {
    type Called = Box<dyn Fn()>;
    unsafe extern "C" fn marshal(
        _: *mut gobject_ffi::GClosure,
        _: *mut gobject_ffi::GValue,
        _: u32,
        _: *const gobject_ffi::GValue,
        _: *mut c_void,
        called: *mut c_void,
    ) {
        // SAFETY: this is the box from below, which is never freed.
        unsafe { (*called.cast::<Called>())() }
    }
    // SAFETY: the size is that of a `GClosure`, and the marshal gets the data that it expects.
    unsafe {
        let closure = gobject_ffi::g_closure_new_simple(32, std::ptr::null_mut());
        let called: *mut Called = Box::into_raw(Box::new(Box::new(called)));
        gobject_ffi::g_closure_set_meta_marshal(closure, called.cast(), Some(marshal));
        from_glib_none(closure)
    }
}

/// The value as GLib prints it.
pub fn contents(value: &glib::Value) -> String {
    // SAFETY: the value is live, and the text is ours.
    unsafe { from_glib_full(gobject_ffi::g_strdup_value_contents(value.as_ptr())) }
}

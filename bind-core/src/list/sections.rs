//! Implements `GtkSectionModel` where the running GTK has it. Naming that interface through gtk4
//! would need a version feature, which changes gtk4 for the whole application.
#![allow(unsafe_code)]

use gtk::glib::subclass::{InitializingType, prelude::*};
use gtk::glib::{self, ffi::gpointer, gobject_ffi, translate::IntoGlib};
use gtk::prelude::*;
use std::ffi::c_uint;
use std::mem::MaybeUninit;
use std::ops::Range;

pub(super) trait Sectioned: ObjectSubclass {
    /// It must not panic.
    fn section(&self, position: u32) -> Range<u32>;
}

/// `GtkSectionModelInterface`.
#[repr(C)]
struct Interface<Instance> {
    parent: gobject_ffi::GTypeInterface,
    get_section: Option<extern "C" fn(&Instance, c_uint, &mut Bound, &mut Bound)>,
}

type Bound = MaybeUninit<c_uint>;

pub(super) fn interface() -> Option<glib::Type> {
    // This class registers the interface.
    gtk::SingleSelection::static_type();
    glib::Type::from_name("GtkSectionModel")
}

pub(super) fn implement<T: Sectioned>(_: &InitializingType<T>) {
    let Some(interface) = interface() else { return };
    let info = gobject_ffi::GInterfaceInfo {
        interface_init: Some(fill::<T>),
        interface_finalize: None,
        interface_data: std::ptr::null_mut(),
    };
    // SAFETY: the class is being registered and is a list model already. GLib copies `info`.
    unsafe {
        let class = T::type_data().as_ref().type_();
        gobject_ffi::g_type_add_interface_static(
            class.into_glib(),
            interface.into_glib(),
            &raw const info,
        );
    }
}

unsafe extern "C" fn fill<T: Sectioned>(interface: gpointer, _: gpointer) {
    // SAFETY: GLib passes the class's own `GtkSectionModelInterface`. GTK calls its function with a
    // live instance of the class, and two addresses that it has checked.
    unsafe { (*interface.cast::<Interface<T::Instance>>()).get_section = Some(get_section::<T>) };
}

extern "C" fn get_section<T: Sectioned>(
    model: &T::Instance,
    position: c_uint,
    start: &mut Bound,
    end: &mut Bound,
) {
    let section = model.imp().section(position);
    start.write(section.start);
    end.write(section.end);
}

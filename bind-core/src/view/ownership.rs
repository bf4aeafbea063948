//! Lets the root own the instance that refers to it, without a cycle.
//!
//! The instance holds references to the root: its own, and one for each field that is bound to it.
//! While the root owns the instance those references are given up, so the root can go. They are taken
//! again before the instance can be dropped or outlive the root.
#![allow(unsafe_code)]

use std::{cell::Cell, ptr, rc::Rc, sync::LazyLock};

use gtk::{
    glib::{self, ffi::gpointer, gobject_ffi, translate::from_glib_borrow},
    prelude::*,
};

use super::Instance;

/// How many of the instance's references to the root are given up. None while the root is no owner.
#[derive(Default)]
pub(super) struct GivenUp(Cell<usize>);

/// The instances that one root owns. A root has them exactly while `root_disposed` is pending.
///
/// That notification is never withdrawn: once GLib has begun to notify, it is too late for that.
type Owned = Vec<Rc<Instance>>;

/// The address keeps it apart from that of another version of this crate.
static OWNED: LazyLock<glib::Quark> =
    LazyLock::new(|| glib::Quark::from_str(format!("bind-views-{:p}", &raw const OWNED)));

/// Makes the root the owner of `instance`, whose struct has `aliases` fields that hold the root.
/// The caller holds a reference to the root of its own.
pub(super) fn give_to_root(instance: &Rc<Instance>, aliases: usize) {
    let (root, raw) = (instance.root().upcast_ref(), raw_root(instance));
    let mut owned = take_owned(root).unwrap_or_else(|| {
        // SAFETY: the root is alive, and the notification needs no data.
        unsafe { gobject_ffi::g_object_weak_ref(raw, Some(root_disposed), ptr::null_mut()) };
        Owned::with_capacity(1)
    });
    owned.push(instance.clone());
    put_owned(root, owned);
    instance.given_up.0.set(aliases + 1);
    for _ in 0..=aliases {
        // SAFETY: the reference stays in the instance, which lends it only by `&`, and which the root
        // does not let go before `take_references` has run.
        unsafe { gobject_ffi::g_object_unref(raw) };
    }
}

/// Undoes `give_to_root`, if the root still is the owner.
pub(super) fn take_from_root(instance: &Rc<Instance>) {
    take_references(instance);
    let root = instance.root().upcast_ref();
    if let Some(mut owned) = take_owned(root) {
        owned.retain(|other| !Rc::ptr_eq(other, instance));
        put_owned(root, owned);
    }
}

unsafe extern "C" fn root_disposed(_: gpointer, root: *mut gobject_ffi::GObject) {
    // SAFETY: GLib notifies at the end of dispose, while it still holds a reference.
    let root = unsafe { from_glib_borrow::<_, glib::Object>(root) };
    let owned = take_owned(&root).unwrap_or_default();
    // All of them first, because ending one runs the user's code, which may reach the others.
    for instance in &owned {
        take_references(instance);
        instance.gone.set(true);
    }
    for instance in owned {
        instance.untie();
    }
}

fn take_references(instance: &Instance) {
    for _ in 0..instance.given_up.0.take() {
        // SAFETY: the root is alive until its weak notifications have run, and GObject allows a
        // new reference during dispose.
        unsafe { gobject_ffi::g_object_ref(raw_root(instance)) };
    }
}

fn take_owned(root: &glib::Object) -> Option<Owned> {
    // SAFETY: only `put_owned` uses this key.
    unsafe { root.steal_qdata(*OWNED) }
}

fn put_owned(root: &glib::Object, owned: Owned) {
    // SAFETY: only `take_owned` reads this key, as the same type.
    unsafe { root.set_qdata(*OWNED, owned) };
}

fn raw_root(instance: &Instance) -> *mut gobject_ffi::GObject {
    instance.root().as_ptr().cast()
}

//! Lets the root own the state that refers to it, without a cycle.
//!
//! The state holds references to the root: its own, and one for each field that is bound to it.
//! While the root owns the state those references are given up, so the root can go. They are taken
//! again before the state can be dropped or outlive the root.
#![allow(unsafe_code)]

use std::{cell::Cell, rc::Rc};

use gtk::{
    glib::{ffi::gpointer, gobject_ffi},
    prelude::*,
};

use super::State;

/// How many of the state's references to the root are given up. None while the root is no owner.
#[derive(Default)]
pub(super) struct GivenUp(Cell<usize>);

/// Makes the root the owner of `state`, whose struct has `aliases` fields that hold the root.
/// The caller holds a reference to the root of its own.
pub(super) fn give_to_root(state: &Rc<State>, aliases: usize) {
    let root = raw_root(state);
    state.given_up.0.set(aliases + 1);
    // SAFETY: `root_disposed` or `take_from_root` takes the `Rc` back, once. Each reference given
    // up here stays in the state, which cannot be dropped before `take_references` has run.
    unsafe {
        let owner = Rc::into_raw(state.clone()).cast_mut().cast();
        gobject_ffi::g_object_weak_ref(root, Some(root_disposed), owner);
        for _ in 0..=aliases {
            gobject_ffi::g_object_unref(root);
        }
    }
}

/// Undoes `give_to_root`, if the root still is the owner.
pub(super) fn take_from_root(state: &Rc<State>) {
    if take_references(state) {
        let owner = Rc::as_ptr(state);
        // SAFETY: references were still given up, so the notification is pending and owns an `Rc`.
        unsafe {
            let data = owner.cast_mut().cast();
            gobject_ffi::g_object_weak_unref(raw_root(state), Some(root_disposed), data);
            Rc::decrement_strong_count(owner);
        }
    }
}

unsafe extern "C" fn root_disposed(owner: gpointer, _root: *mut gobject_ffi::GObject) {
    // SAFETY: `owner` is the `Rc` that `give_to_root` left with this notification.
    let state = unsafe { Rc::from_raw(owner.cast::<State>().cast_const()) };
    take_references(&state);
    // Dropping the struct runs the user's code, which must not unwind into GLib.
    crate::handler::guard_against_panic("dropping a view", move || state.end());
}

fn take_references(state: &State) -> bool {
    let given_up = state.given_up.0.take();
    for _ in 0..given_up {
        // SAFETY: the root is alive until its weak notifications have run, and GObject allows a
        // new reference during dispose.
        unsafe { gobject_ffi::g_object_ref(raw_root(state)) };
    }
    given_up > 0
}

fn raw_root(state: &State) -> *mut gobject_ffi::GObject {
    state.root().as_ptr().cast()
}

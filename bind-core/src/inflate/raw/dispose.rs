//! A moment that GTK has no signal for: just before a widget is disposed.
//!
//! `destroy` comes too late, as by then every subclass has taken its children apart. So the
//! `dispose` of the widget's own class is replaced by one that goes first.

use std::cell::RefCell;
use std::collections::HashMap;

use gtk::glib::{gobject_ffi, translate::*};
use gtk::prelude::*;

use crate::base::overrides::{Function, wrap};

type Job = Box<dyn FnOnce(&gtk::Widget)>;

thread_local! {
    /// By the address of their widget.
    static JOBS: RefCell<HashMap<usize, Vec<Job>>> = RefCell::default();
}

/// Runs `job` before any class disposes of `widget`.
pub fn before_dispose(widget: &gtk::Widget, job: impl FnOnce(&gtk::Widget) + 'static) {
    let (class, address) = (widget.type_(), widget.as_ptr().addr());
    JOBS.with_borrow_mut(|jobs| jobs.entry(address).or_default().push(Box::new(job)));
    // SAFETY: a class with an instance exists and begins with GObject's. Only GTK's thread uses it.
    let functions = unsafe { &mut *gobject_ffi::g_type_class_peek(class.into_glib()).cast() };
    wrap(functions, Function::Dispose, |widget, dispose| {
        let jobs = JOBS.try_with(|jobs| jobs.borrow_mut().remove(&widget.as_ptr().addr()));
        for job in jobs.ok().flatten().unwrap_or_default() {
            job(widget);
        }
        dispose();
    });
}

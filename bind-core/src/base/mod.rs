//! The ground floor: logging, panics, connections and other additions to gtk4-rs.

pub(crate) mod before_show;
mod classes;
mod closure;
mod connection;
pub(crate) mod editable;
mod fits;
pub(crate) mod hook;
pub(crate) mod overrides;
mod panics;
mod properties;
pub(crate) mod values;

use std::{cell::Cell, thread::LocalKey};

use gtk::glib;

pub use self::fits::Fits;
pub(crate) use self::{
    classes::derive_class,
    closure::{closure, connect_closure, typed_closure},
    connection::{Attached, Connection, disconnect, watch},
    panics::{drop_guarded, guard_against_panic},
    properties::{Name, set_properties},
};

/// The domain of everything that this crate logs.
pub(crate) const LOG_DOMAIN: &str = "bind";

/// What a method returns to its signal. `None` means "go on".
pub type Reply = Option<glib::Value>;

/// For a class that only its name can stand for: it may be private, newer, or not linked at all.
pub(crate) fn is_a(class: glib::Type, ancestor: &str) -> bool {
    glib::Type::from_name(ancestor).is_some_and(|it| class.is_a(it))
}

/// Raises a flag, and puts it back as it was when dropped, also by a panic.
pub(crate) struct Raised<'a>(&'a Cell<bool>, bool);

impl<'a> Raised<'a> {
    #[inline]
    pub(crate) fn new(flag: &'a Cell<bool>) -> Self {
        Self(flag, flag.replace(true))
    }
}

impl Drop for Raised<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.set(self.1);
    }
}

/// `LocalKey::with` for the paths that every event takes. That function is not inlined.
pub(crate) trait Reach<T> {
    fn reach<R>(&'static self, visit: impl FnOnce(&T) -> R) -> R;
}

impl<T> Reach<T> for LocalKey<T> {
    #[inline]
    fn reach<R>(&'static self, visit: impl FnOnce(&T) -> R) -> R {
        self.try_with(visit).expect("it has no destructor")
    }
}

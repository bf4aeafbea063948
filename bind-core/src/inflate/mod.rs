//! Builds the objects of a layout from the table that the macros made of it.
//!
//! A table lists the steps that GtkBuilder would take, in its order. Each step looks up its
//! class, property or signal the first time it runs, and remembers it.

mod callback;
mod children;
mod construct;
mod expression;
mod fallback;
mod field;
mod files;
mod lazy;
mod literal;
mod marker;
mod menu;
mod objects;
mod parts;
mod program;
mod raw;
mod reader;
mod run;
mod step;
pub mod table;
mod tags;
mod text;
mod types;

use std::sync::OnceLock;

use gtk::glib::{self, thread_guard::ThreadGuard};
use gtk::prelude::*;

pub use lazy::Lazy;
pub(crate) use objects::{Objects, Referrer};
use program::Program;
pub(crate) use raw::adwaita::force_close_dialog;
pub(crate) use raw::{before_dispose, create_closure};

use crate::base::LOG_DOMAIN;

/// A compiled layout. Generated code keeps it in a `static`.
pub struct Layout {
    table: &'static str,
    program: OnceLock<ThreadGuard<Program>>,
}

impl Layout {
    /// Wraps a table from `bind_layout::plan::table`.
    #[must_use]
    pub const fn new(table: &'static str) -> Self {
        Self {
            table,
            program: OnceLock::new(),
        }
    }

    /// Builds the layout, once GTK is [initialised](init).
    ///
    /// `template` is the instance that a drop-in template extends, and `scope` makes the closures
    /// of `<signal>` and `<closure>`. `ready` is called once, when all objects exist and before
    /// any of those closures can run.
    pub(crate) fn inflate(
        &'static self,
        template: Option<&gtk::Widget>,
        scope: Option<&gtk::BuilderScope>,
        ready: &mut dyn FnMut(&Objects),
    ) -> Objects {
        run::inflate(self.program(), template, scope, ready)
    }

    /// Whether the layout, or a list item template in it, can name a callback.
    pub(crate) fn has_callbacks(&self) -> bool {
        self.program().has_callbacks
    }

    fn program(&self) -> &Program {
        self.program
            .get_or_init(|| ThreadGuard::new(reader::Reader::new(self.table).read()))
            .get_ref()
    }
}

/// Does what a plain `<child>` does.
pub(crate) fn add_child(parent: &glib::Object, child: &glib::Object) {
    if let Err(mistake) =
        types::EMPTY_BUILDER.with(|builder| children::add_child(parent, builder, child, None))
    {
        glib::g_critical!(LOG_DOMAIN, "{mistake}");
    }
    if !parent.is::<gtk::Box>() {
        children::release_with(parent, child);
    }
}

/// Initialises GTK, and libadwaita with the `adw` feature, unless that has been done.
///
/// # Panics
///
/// Without a display, and on any thread but GTK's.
pub(crate) fn init() {
    if !gtk::is_initialized_main_thread() {
        gtk::init().expect("GTK needs a display to build a view");
    }
    #[cfg(feature = "adw")]
    if !adw::is_initialized() {
        adw::init().expect("libadwaita needs a display to build a view");
    }
}

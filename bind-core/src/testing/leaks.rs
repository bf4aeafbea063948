//! Checks that objects are finalised.

use super::{raw, wait, windows};
use gtk::glib;
use gtk::prelude::*;
use std::sync::Weak;

/// Objects that a test expects to be finalised. Watching one does not keep it alive.
///
/// ```
/// # use bind_core::testing::{self, Leaks};
/// # use gtk::prelude::*;
/// # testing::run(|| {
/// let window = testing::show(&gtk::Button::new());
/// let leaks = Leaks::of_tree(&window);
/// window.close();
/// drop(window);
/// leaks.assert_finalized();
/// # });
/// ```
#[derive(Debug, Default)]
pub struct Leaks {
    watched: Vec<(String, Weak<()>)>,
}

impl Leaks {
    /// Watches `widget` and every widget that is inside it now.
    #[must_use]
    pub fn of_tree(widget: &impl IsA<gtk::Widget>) -> Self {
        let mut leaks = Self::default();
        leaks.watch_tree(widget);
        leaks
    }

    /// Also watches one object.
    pub fn watch(&mut self, object: &impl IsA<glib::Object>) {
        let life = raw::life_of(object.as_ref());
        self.watched.push((windows::describe(object), life));
    }

    /// Also watches `widget` and every widget that is inside it now.
    pub fn watch_tree(&mut self, widget: &impl IsA<gtk::Widget>) {
        for widget in windows::tree(widget.as_ref()) {
            self.watch(&widget);
        }
    }

    /// The names of the watched objects that are not finalised yet.
    #[must_use]
    pub fn alive(&self) -> Vec<&str> {
        let alive = (self.watched.iter()).filter(|(_, life)| life.strong_count() > 0);
        alive.map(|(name, _)| name.as_str()).collect()
    }

    /// Runs the main loop until every watched object is finalised.
    ///
    /// # Panics
    ///
    /// Naming those that are still alive at the [timeout](super::set_timeout).
    #[track_caller]
    pub fn assert_finalized(&self) {
        assert!(
            wait::run_until(wait::timeout(), || self.alive().is_empty()),
            "{} of {} objects leaked: {}",
            self.alive().len(),
            self.watched.len(),
            self.alive().join(", ")
        );
    }
}

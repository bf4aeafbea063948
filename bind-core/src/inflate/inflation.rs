//! Inflation without a view, for the tests and benchmarks that hold it against GtkBuilder.

use gtk::glib;

use super::{
    layout::{Layout, init},
    lazy::Lazy,
    objects::Objects,
};

/// The objects of one inflation.
pub struct Inflation(Objects);

impl Inflation {
    /// Builds `layout`, and calls `ready` when a view would bind its fields.
    pub fn new(
        layout: &'static Layout,
        template: Option<&gtk::Widget>,
        scope: Option<&gtk::BuilderScope>,
        mut ready: impl FnMut(),
    ) -> Self {
        init();
        Self(layout.inflate(template, scope, &mut |_| ready()))
    }

    /// The object with this id, if it has been built.
    #[must_use]
    pub fn get(&self, id: &str) -> Option<glib::Object> {
        self.0.get(id)
    }

    /// A handle to the object with this id, built or not.
    #[must_use]
    pub fn lazy(&self, id: &str) -> Option<Lazy<glib::Object>> {
        self.0.lazy(id)
    }

    /// The root.
    #[must_use]
    pub fn root(&self) -> Option<gtk::Widget> {
        self.0.root()
    }

    /// The other top-level objects.
    #[must_use]
    pub fn top_level(&self) -> Vec<glib::Object> {
        self.0.top_level()
    }
}

//! Compiles and inflates layouts that are given as text.

pub mod compare;
pub mod life;
pub mod pixels;
pub mod raw;
pub mod recording;
pub mod snapshot;
mod sources;

use bind_core::__private::{Inflation, Layout};
use bind_layout::plan;
use gtk::{glib, prelude::*};

/// Runs a test on the GTK thread, with accessible attributes recorded.
pub fn run(test: impl FnOnce() + Send + 'static) {
    raw::record_accessibility();
    bind_core::testing::run(test);
}

pub fn parse(xml: &str) -> bind_layout::Layout {
    bind_layout::Layout::from_text(xml, "test.ui", None).unwrap()
}

pub fn options(layout: &bind_layout::Layout, lazy: &[&str]) -> plan::Options {
    plan::Options {
        root: layout.top_level_widgets().next().map(|root| root.index),
        lazy: lazy
            .iter()
            .map(|id| layout.object(id).unwrap().index)
            .collect(),
        ..plan::Options::default()
    }
}

/// What the macros would put in a `static`.
pub fn compile(layout: &bind_layout::Layout, options: &plan::Options) -> &'static Layout {
    Box::leak(Box::new(Layout::new(plan::table(layout, options).leak())))
}

/// Compiles the contents of an `<interface>`.
pub fn layout(objects: &str, lazy: &[&str]) -> &'static Layout {
    let layout = parse(&format!("<interface>{objects}</interface>"));
    let options = options(&layout, lazy);
    assert_eq!(plan::check_lazy(&layout, &options), []);
    compile(&layout, &options)
}

pub fn inflate(layout: &'static Layout) -> Inflation {
    Inflation::new(layout, None, None, || ())
}

pub trait Find {
    fn find<T: IsA<glib::Object>>(&self, id: &str) -> T;
}

impl Find for Inflation {
    #[track_caller]
    fn find<T: IsA<glib::Object>>(&self, id: &str) -> T {
        self.get(id).and_dynamic_cast().unwrap()
    }
}

/// An object that sends its whole layout to GtkBuilder.
pub const NEEDS_BUILDER: &str =
    r#"<object class="GtkFileFilter"><patterns><pattern>*.txt</pattern></patterns></object>"#;

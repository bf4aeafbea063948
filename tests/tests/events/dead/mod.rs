//! What the checks call dead really fails in GTK, and its correct look-alike works.

mod files;
mod keybindings;
mod layouts;
mod names;
mod selections;
mod signals;

use bind_core::testing::show;
use bind_layout::{Layout, Options, Project, check};
use bind_tests::NoCode;
use gtk::{glib, prelude::*};
use std::sync::Arc;

fn object(class: &str, contents: &str) -> String {
    format!("<object class='{class}'>{contents}</object>")
}

/// The object that a case is about.
fn it(class: &str, contents: &str) -> String {
    format!("<object class='{class}' id='it'>{contents}</object>")
}

fn set(name: &str, value: &str) -> String {
    format!("<property name='{name}'>{value}</property>")
}

fn holding(class: &str, child: &str) -> String {
    object(class, &format!("<child>{child}</child>"))
}

/// The names of what the checks report.
fn reported(objects: &str, options: Options) -> Vec<&'static str> {
    let xml = format!("<interface>{objects}</interface>");
    let empty = tempfile::tempdir().unwrap();
    let options = Options {
        code: Some(Arc::new(NoCode)),
        project: Some(Arc::new(Project::of_crate(empty.path()))),
        ..options
    };
    let found = check(&Layout::from_text(&xml, "dead.ui", None).unwrap(), &options);
    found.iter().map(|it| it.name).collect()
}

fn installed() -> Options {
    static HERE: std::sync::LazyLock<Options> = std::sync::LazyLock::new(Options::installed);
    HERE.clone()
}

/// A layout that GtkBuilder has built, in a window that is shown until this is dropped.
struct Shown(gtk::Builder, gtk::Window);

impl Shown {
    fn new(objects: &str) -> Self {
        let builder = gtk::Builder::from_string(&format!("<interface>{objects}</interface>"));
        let widget: Option<gtk::Widget> = builder.object("it");
        let window = show(&widget.or_else(|| builder.object("target")).unwrap());
        Self(builder, window)
    }

    fn get<T: IsA<glib::Object>>(&self, id: &str) -> T {
        self.0.object(id).unwrap()
    }
}

impl Drop for Shown {
    fn drop(&mut self) {
        self.1.destroy();
    }
}

//! What views do at run time, against real GTK.

mod asynchronous;
mod binding;
mod components;
mod endurance;
mod gate;
mod journal;
mod lifetime;
mod promises;
mod rows;

use gtk::prelude::*;

/// Runs `test` inside a running application.
fn in_application(test: fn(&gtk::Application)) {
    let application = gtk::Application::builder().build();
    application.connect_activate(|_| {});
    bind_core::testing::run_application(&application, test);
}

/// A builder that has built `objects`.
fn builder(objects: &str) -> gtk::Builder {
    gtk::Builder::from_string(&format!("<interface>{objects}</interface>"))
}

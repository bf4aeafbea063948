//! A gtk4-rs application halfway through its migration: both widgets have swapped their imports,
//! and the window has gone on to `#[handlers]`.

mod counter;
#[cfg(test)]
mod tests;
mod window;

use gtk::{glib, prelude::*};

fn application() -> gtk::Application {
    let app = gtk::Application::builder()
        .application_id("org.example.BindDropIn")
        .build();
    app.connect_activate(|app| window::Window::new(app).present());
    app
}

fn main() -> glib::ExitCode {
    application().run()
}

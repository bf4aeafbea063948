//! The first four tasks of the 7GUIs benchmark, each in a window of its own.

#![forbid(unsafe_code)]

mod counter;
mod flight;
mod formats;
mod temperature;
#[cfg(test)]
mod tests;
mod timer;

use gtk::{glib, prelude::*};

/// A new window for each task.
fn windows() -> [gtk::Window; 4] {
    [
        counter::Counter::inflate().root().clone(),
        temperature::Converter::inflate().root().clone(),
        flight::Booker::inflate().root().clone(),
        timer::Timer::inflate().root().clone(),
    ]
}

fn main() -> glib::ExitCode {
    let app = gtk::Application::default();
    app.connect_activate(|_| windows().iter().for_each(GtkWindowExt::present));
    app.run()
}

//! The tasks of the 7GUIs benchmark, each in a window of its own.

#![forbid(unsafe_code)]

mod cells;
mod circles;
mod counter;
mod crud;
mod flight;
mod formats;
mod temperature;
#[cfg(test)]
mod tests;
mod timer;

use gtk::{glib, prelude::*};

/// A new window for each of the first four tasks, which the comparison has in Relm4 too.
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
    app.connect_activate(|_| {
        windows().iter().for_each(GtkWindowExt::present);
        crud::Crud::inflate().root().present();
        circles::Drawer::inflate().root().present();
        cells::Cells::inflate().root().present();
    });
    app.run()
}

//! An expense tracker in today's GNOME style. It keeps its data in memory.

mod editor;
mod payment;
mod sums;
#[cfg(test)]
mod tests;
mod window;

use {bind_core::List, gtk::glib, gtk::prelude::*, window::Window};

fn main() -> Result<glib::ExitCode, glib::BoolError> {
    adw::init()?;
    let app = adw::Application::default();
    let _window = Window::inflate(app.clone(), payment::sample().collect(), List::new());
    Ok(app.run())
}

//! Opens the three windows side by side.

use bind_comparison::{with_bind, with_relm4, with_template};
use gtk::prelude::*;

fn main() -> gtk::glib::ExitCode {
    let app = gtk::Application::default();
    app.connect_activate(|app| {
        for open in [with_bind::open, with_template::open, with_relm4::open] {
            app.add_window(&open());
        }
    });
    app.run()
}

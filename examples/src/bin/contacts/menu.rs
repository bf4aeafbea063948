//! The part of the main window that opens and closes other windows.

use crate::book::Book;
use crate::dialogs::{self, About, Preferences, Shortcuts};
use crate::window::Window;
use bind_core::prelude::*;
use gtk::prelude::*;

#[derive(BindView)]
pub struct Menu {
    #[bind_view]
    window: gtk::Window,
}

#[handlers]
impl Menu {
    #[on_action("win.samples")]
    fn open_samples(&self) {
        Window::open(Book::of_samples(100_000));
    }

    #[on_action("win.preferences", shortcut = "<Control>comma")]
    fn show_preferences(&self) {
        dialogs::present(Preferences::inflate().root(), &self.window);
    }

    #[on_action("win.shortcuts", shortcut = "<Control>question")]
    fn show_shortcuts(&self) {
        dialogs::present(Shortcuts::inflate().root(), &self.window);
    }

    #[on_action("win.about")]
    fn show_about(&self) {
        let about = About::inflate();
        about.root().set_version(env!("CARGO_PKG_VERSION"));
        dialogs::present(about.root(), &self.window);
    }

    #[on_action("win.close", shortcut = "<Control>w")]
    fn close(&self) {
        self.window.close();
    }

    #[on_action("win.quit", shortcut = "<Control>q")]
    fn quit(&self) {
        if let Some(app) = self.window.application() {
            app.windows().iter().for_each(GtkWindowExt::close);
        }
    }
}

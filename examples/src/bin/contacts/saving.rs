//! The part of the main window that saves the book, and keeps the window open until it has.

use crate::book::Book;
use crate::dialogs;
use adw::prelude::*;
use bind_core::prelude::*;
use gettextrs::gettext;
use gtk::{gio, glib};
use std::cell::Cell;
use std::rc::Rc;

#[derive(BindView)]
pub struct Saving {
    #[inject]
    book: Rc<Book>,
    #[bind_view]
    window: gtk::Window,
    #[bind_view(save_failed)]
    failure: adw::MessageDialog,
    #[bind_action("win.save")]
    save: gio::SimpleAction,
    #[bind_state(save_failed.body)]
    explanation: State<String>,
    closing: Cell<bool>,
}

#[handlers]
impl Saving {
    pub fn start(&self) {
        self.save.activate(None);
    }

    /// Calls queue, so one save never overtakes another, and quitting waits for them.
    #[on_action("win.save")]
    async fn save(&self) {
        if let Err(error) = self.book.save().await {
            self.closing.set(false);
            let risk = gettext("Your latest changes will be lost if you close the window.");
            self.explanation.set(format!("{risk}\n\n{error:#}"));
            dialogs::present(&self.failure, &self.window);
        } else if self.closing.take() {
            self.window.close();
        }
    }

    #[on(window, close_request)]
    fn close_once_saved(&self) -> glib::Propagation {
        if self.book.is_saved() {
            return glib::Propagation::Proceed;
        }
        self.closing.set(true);
        self.start();
        glib::Propagation::Stop
    }

    #[on(save_failed, response)]
    fn decide(&self, response: &str) {
        // libadwaita 1.2 warns if a message dialog outlives its parent.
        self.failure.set_transient_for(gtk::Window::NONE);
        match response {
            "retry" => self.start(),
            "discard" => self.window.destroy(),
            _ => {}
        }
    }
}

//! The part of the main window that shows one toast at a time.

use bind_core::prelude::*;
use gettextrs::{gettext, ngettext};
use gtk::glib;
use std::cell::RefCell;

#[derive(BindView)]
pub struct Toasts {
    #[bind_view(toasts)]
    overlay: adw::ToastOverlay,
    current: RefCell<Option<adw::Toast>>,
}

impl Toasts {
    pub fn deleted(&self, name: &str) {
        let toast = toast(&gettext("“{}” deleted"), name);
        toast.set_button_label(Some(&gettext("_Undo")));
        toast.set_action_name(Some("win.undo"));
        toast.set_timeout(10);
        self.show(toast);
    }

    pub fn imported(&self, count: u32) {
        let text = ngettext("{} contact imported", "{} contacts imported", count);
        self.show(toast(&text, &count.to_string()));
    }

    pub fn dismiss(&self) {
        if let Some(toast) = self.current.take() {
            toast.dismiss();
        }
    }

    fn show(&self, toast: adw::Toast) {
        self.dismiss();
        self.current.replace(Some(toast.clone()));
        self.overlay.add_toast(toast);
    }
}

/// A toast's title is markup, and a contact's name must not be.
fn toast(template: &str, value: &str) -> adw::Toast {
    adw::Toast::new(&glib::markup_escape_text(&template.replace("{}", value)))
}

//! The selected contact, in full.

use crate::contact::Details;
use adw::prelude::*;
use bind_core::prelude::*;

#[bind_all("src/bin/contacts/ui/card.ui")]
pub struct Card {}

#[handlers]
impl Card {
    pub fn show(&self, details: Option<&Details>) {
        let Some(details) = details else {
            return self.pages.set_visible_child(&self.nobody);
        };
        self.pages.set_visible_child(&self.somebody);
        self.avatar.set_text(Some(&details.title()));
        self.name.set_label(&details.title());
        for (row, text) in [(&self.email, &details.email), (&self.phone, &details.phone)] {
            row.set_title(text);
            row.set_visible(!text.is_empty());
        }
        let has_rows = self.email.get_visible() || self.phone.get_visible();
        self.rows.set_visible(has_rows);
    }

    #[on_click(copy_email)]
    fn copy_email(&self) {
        self.email.clipboard().set_text(&self.email.title());
    }

    #[on_click(copy_phone)]
    fn copy_phone(&self) {
        self.phone.clipboard().set_text(&self.phone.title());
    }
}

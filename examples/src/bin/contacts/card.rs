//! The selected contact, in full.

use crate::book::Book;
use crate::contact::Details;
use adw::prelude::*;
use bind_core::prelude::*;
use std::rc::Rc;

#[bind_all("src/bin/contacts/ui/card.ui")]
pub struct Card {
    #[inject]
    book: Rc<Book>,
}

#[handlers]
impl Card {
    #[bind_to(pages.visible_child_name)]
    fn page(&self) -> &'static str {
        match self.book.shown.selected() {
            Some(_) => "somebody",
            None => "nobody",
        }
    }

    #[bind_to(name.label, avatar.text)]
    fn name(&self) -> String {
        self.details().title()
    }

    #[bind_to(email.title)]
    fn email(&self) -> String {
        self.details().email
    }

    #[bind_to(phone.title)]
    fn phone(&self) -> String {
        self.details().phone
    }

    #[bind_to(email.visible)]
    fn has_email(&self) -> bool {
        !self.email().is_empty()
    }

    #[bind_to(phone.visible)]
    fn has_phone(&self) -> bool {
        !self.phone().is_empty()
    }

    #[bind_to(rows.visible)]
    fn has_rows(&self) -> bool {
        self.has_email() || self.has_phone()
    }

    #[on_click(copy_email)]
    fn copy_email(&self) {
        self.pages.clipboard().set_text(&self.email());
    }

    #[on_click(copy_phone)]
    fn copy_phone(&self) {
        self.pages.clipboard().set_text(&self.phone());
    }

    fn details(&self) -> Details {
        let selected = self.book.shown.selected();
        selected.map(|it| it.details.clone()).unwrap_or_default()
    }
}

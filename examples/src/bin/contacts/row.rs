//! One row of the list.

use crate::contact::Contact;
use bind_core::prelude::*;
use gtk::gio;
use gtk::prelude::*;
use std::sync::Arc;

#[derive(BindView)]
#[layout(
    "src/bin/contacts/ui/row.ui",
    schema = "src/bin/contacts/data/org.example.BindContacts.gschema.xml"
)]
pub struct ContactRow {
    #[bind_view]
    avatar: adw::Avatar,
    #[inject]
    #[bind_setting(show_avatars, avatar.visible)]
    #[bind_setting(show_addresses, address.visible)]
    _settings: gio::Settings,
}

impl Row for ContactRow {
    type Item = Arc<Contact>;
}

#[handlers]
impl ContactRow {
    #[bind_to(name.label, avatar.text)]
    fn name(&self, contact: &Arc<Contact>) -> String {
        contact.details.title()
    }

    #[bind_to(address.label)]
    fn address(&self, contact: &Arc<Contact>) -> String {
        match contact.details.email.as_str() {
            "" => contact.details.phone.clone(),
            email => email.to_owned(),
        }
    }

    /// Fitting initials into the circle is most of what a row costs, and most rows are out of view.
    #[on(avatar, map)]
    #[on(avatar, unmap)]
    fn show_initials_while_in_view(&self) {
        self.avatar.set_show_initials(self.avatar.is_mapped());
    }
}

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
    #[bind_view]
    name: gtk::Label,
    #[bind_view]
    address: gtk::Label,
    #[inject]
    #[bind_setting(show_avatars, avatar.visible)]
    #[bind_setting(show_addresses, address.visible)]
    _settings: gio::Settings,
}

impl Row for ContactRow {
    type Item = Arc<Contact>;

    fn show(&self, contact: &Arc<Contact>) {
        let details = &contact.details;
        let title = details.title();
        self.avatar.set_text(Some(&title));
        self.name.set_label(&title);
        self.address.set_label(match details.email.as_str() {
            "" => &details.phone,
            email => email,
        });
    }
}

#[handlers]
impl ContactRow {
    /// Fitting initials into the circle is most of what a row costs, and most rows are out of view.
    #[on(avatar, map)]
    #[on(avatar, unmap)]
    fn show_initials_while_in_view(&self) {
        self.avatar.set_show_initials(self.avatar.is_mapped());
    }
}

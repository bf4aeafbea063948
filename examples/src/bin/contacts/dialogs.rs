//! The dialogs that need no handlers.

use adw::prelude::*;
use bind_core::prelude::*;
use gettextrs::gettext;
use gtk::gio;
use std::path::PathBuf;

#[derive(BindView)]
#[layout(
    "src/bin/contacts/ui/preferences.ui",
    schema = "src/bin/contacts/data/org.example.BindContacts.gschema.xml"
)]
#[bind_setting(show_avatars, show_avatars.active)]
#[bind_setting(show_addresses, show_addresses.active)]
pub struct Preferences;

#[derive(BindView)]
#[layout("src/bin/contacts/ui/shortcuts.ui")]
pub struct Shortcuts;

#[derive(BindView)]
#[layout("src/bin/contacts/ui/about.ui")]
pub struct About;

pub fn present(dialog: &impl IsA<gtk::Window>, parent: &impl IsA<gtk::Window>) {
    dialog.set_transient_for(Some(parent));
    dialog.present();
}

pub fn tell(parent: &impl IsA<gtk::Window>, heading: &str, body: &str) {
    let dialog = adw::MessageDialog::new(Some(parent), Some(heading), Some(body));
    dialog.add_response("close", &gettext("_Close"));
    dialog.present();
}

pub async fn choose_spreadsheet(parent: &impl IsA<gtk::Window>) -> Option<PathBuf> {
    let filter = gtk::FileFilter::new();
    filter.set_name(Some(&gettext("CSV Files")));
    for suffix in ["csv", "tsv", "txt"] {
        filter.add_suffix(suffix);
    }
    let chooser = gtk::FileChooserNative::builder()
        .title(gettext("Import Contacts"))
        .transient_for(parent)
        .modal(true)
        .build();
    chooser.add_filter(&filter);
    let accepted = chooser.run_future().await == gtk::ResponseType::Accept;
    let file: gio::File = chooser.file().filter(|_| accepted)?;
    file.path()
}

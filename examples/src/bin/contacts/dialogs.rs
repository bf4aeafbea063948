//! The dialogs that need no handlers.

use crate::spreadsheet::LeftOut;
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

/// Says what an import could not take over, if there is anything.
pub fn tell_left_out(parent: &impl IsA<gtk::Window>, left_out: &LeftOut) {
    const MOST_LINES: usize = 20;
    let mut paragraphs = Vec::new();
    if !left_out.columns.is_empty() {
        let text = gettext(
            "A contact has a name, one email address and one phone number. \
             Values in these columns were left out: {}",
        );
        paragraphs.push(text.replace("{}", &left_out.columns.join(", ")));
    }
    if !left_out.lines.is_empty() {
        let lines = left_out.lines.iter().take(MOST_LINES).map(u64::to_string);
        let more = (left_out.lines.len() > MOST_LINES).then(|| "…".to_owned());
        let text = gettext("No contact was found in these lines: {}");
        paragraphs.push(text.replace("{}", &lines.chain(more).collect::<Vec<_>>().join(", ")));
    }
    if !paragraphs.is_empty() {
        let heading = gettext("Not Everything Was Imported");
        tell(parent, &heading, &paragraphs.join("\n\n"));
    }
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

//! The main window, which ties the other views to the book.

use crate::book::Book;
use crate::card::Card;
use crate::contact::{Contact, Details, Search};
use crate::dialogs;
use crate::editor::Editor;
use crate::importer::Importer;
use crate::menu::Menu;
use crate::row::ContactRow;
use crate::saving::Saving;
use crate::toasts::Toasts;
use adw::prelude::*;
use anyhow::{Context, Result};
use bind_core::prelude::*;
use gettextrs::{gettext, ngettext};
use gtk::gio;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

/// How far the book has been read. Each is the page that shows while there are no contacts.
#[derive(Choice, Clone, Copy, Default, PartialEq)]
enum Progress {
    #[default]
    Loading,
    Loaded,
    Unreadable,
}

#[derive(Choice, Clone, Copy, Default, PartialEq)]
enum SortBy {
    #[default]
    FirstName,
    LastName,
}

#[bind_all(
    "src/bin/contacts/ui/window.ui",
    root = window,
    schema = "src/bin/contacts/data/org.example.BindContacts.gschema.xml"
)]
pub struct Window {
    #[inject]
    book: Rc<Book>,
    #[flatten(inject(self.book))]
    saving: Saving,
    #[flatten]
    _menu: Menu,
    #[flatten]
    messages: Toasts,
    #[bind_child(card_slot, inject(self.book))]
    _card: View<Card>,
    #[bind_child(importer_slot)]
    importer: View<Importer>,
    #[bind_setting(window_width, window.default_width)]
    #[bind_setting(window_height, window.default_height)]
    #[bind_setting(window_maximized, window.maximized)]
    settings: gio::Settings,
    #[bind_setting(sort_by)]
    #[bind_state("win.sort-by".state)]
    sort_by: State<SortBy>,
    #[bind_setting(sort_backwards)]
    #[bind_state("win.sort-backwards".state)]
    sort_backwards: State<bool>,
    #[bind_rows(list, ContactRow, inject(self.settings))]
    #[init(book.shown.clone())]
    shown: Listing<Arc<Contact>>,
    #[bind_state(status.visible_child_name)]
    progress: State<Progress>,
    #[bind_state(reason.label)]
    failure: State<String>,
    importing: State<bool>,
    searched: RefCell<String>,
    deleted: State<Vec<Arc<Contact>>>,
}

#[handlers]
impl Window {
    pub fn open(book: Book) {
        Self::inflate(Rc::new(book)).root().present();
    }

    #[on_bind]
    #[on_click(try_again, overlap = ignore)]
    async fn load(&self) {
        self.progress.set(Progress::Loading);
        if let Err(error) = self.book.load().await {
            self.failure.set(format!("{error:#}"));
            self.progress.set(Progress::Unreadable);
        } else {
            self.progress.set(Progress::Loaded);
        }
    }

    #[on(close_request)]
    fn cancel_import(&self) {
        self.importer.cancel();
    }

    // What the window shows

    #[bind_to(window.title)]
    fn title(&self) -> String {
        if self.book.is_sample() {
            gettext("Samples")
        } else {
            gettext("Contacts")
        }
    }

    #[bind_to(title.subtitle)]
    fn subtitle(&self) -> String {
        let count = self.book.contacts().len();
        ngettext("{} contact", "{} contacts", count).replace("{}", &count.to_string())
    }

    #[bind_to(pages.visible_child_name)]
    fn page(&self) -> &'static str {
        if self.book.contacts().is_empty() {
            "status"
        } else {
            "book"
        }
    }

    #[bind_to(no_results.visible)]
    fn finds_nobody(&self) -> bool {
        self.shown.is_empty()
    }

    #[bind_to("win.new".enabled)]
    fn is_loaded(&self) -> bool {
        self.progress.get() == Progress::Loaded
    }

    #[bind_to("win.import".enabled)]
    fn can_import(&self) -> bool {
        self.is_loaded() && !self.importing.get()
    }

    #[bind_to("win.edit".enabled, "win.delete".enabled)]
    fn has_selection(&self) -> bool {
        self.shown.selected().is_some()
    }

    #[bind_to("win.undo".enabled)]
    fn can_undo(&self) -> bool {
        !self.deleted.with(Vec::is_empty)
    }

    // Finding a contact

    #[on_bind]
    #[on_change(self.sort_by, self.sort_backwards)]
    fn sort(&self) {
        self.scroll_to(0);
        let by_last_name = self.sort_by.get() == SortBy::LastName;
        self.book.sort(by_last_name, self.sort_backwards.get());
    }

    #[on_action("win.search", shortcut = "<Control>f")]
    fn start_search(&self) {
        self.leaflet.navigate(adw::NavigationDirection::Back);
        self.search.grab_focus();
    }

    #[on_text_changed(search, debounce_ms = 150)]
    fn search_for(&self, text: &str) {
        if self.searched.replace(text.to_owned()) == text {
            return;
        }
        let search = Search::new(text);
        self.shown.filter_by(move |contact| search.finds(contact));
        self.scroll_to(0);
    }

    #[on(search, stop_search)]
    fn stop_search(&self) {
        self.search.set_text("");
    }

    #[on_editor_action(search)]
    fn open_first_match(&self, text: &str) {
        self.search_for(text);
        if !self.shown.is_empty() {
            self.shown.selection().set_selected(0);
            self.open_card();
        }
    }

    /// A wide window shows the card already, and navigating would take the focus from the list.
    #[on_item_click(list)]
    fn open_card(&self) {
        if self.leaflet.is_folded() {
            self.leaflet.navigate(adw::NavigationDirection::Forward);
        }
    }

    #[on_click(back)]
    fn close_card(&self) {
        self.leaflet.navigate(adw::NavigationDirection::Back);
    }

    #[on_item_selected(list)]
    fn close_empty_card(&self, selected: Option<u32>) {
        if selected.is_none() {
            self.close_card();
        }
    }

    // Changing the book

    #[on_action("win.new", shortcut = "<Control>n", overlap = ignore)]
    async fn new_contact(&self) {
        let editor = Editor::inflate(gettext("New Contact").into(), Details::default());
        if let Some(details) = editor.ask(&self.window).await {
            self.add(Contact::new(details));
            self.open_card();
        }
    }

    #[on_action("win.edit", shortcut = "<Control>e", overlap = ignore)]
    async fn edit(&self) {
        let (contacts, title) = (self.book.contacts(), gettext("Edit Contact"));
        if let Some(old) = self.shown.selected()
            && let editor = Editor::inflate(title.into(), old.details.clone())
            && let Some(details) = editor.ask(&self.window).await
        {
            // Another program may have deleted the contact while the dialog was open.
            let Some(position) = contacts.position_of(&old) else {
                return self.add(Contact::new(details));
            };
            contacts.set(position, Contact::new(details));
            self.reveal(position);
            self.open_card();
            self.changed();
        }
    }

    #[on_action("win.delete", shortcut = "Delete")]
    fn delete(&self) {
        if let Some(position) = self.shown.selected_in_list() {
            let contact = Rc::unwrap_or_clone(self.book.contacts().remove(position));
            self.messages.deleted(&contact.details.title());
            self.deleted.update(|deleted| deleted.push(contact));
            self.changed();
        }
    }

    #[on_action("win.undo", shortcut = "<Control>z")]
    fn undo(&self) {
        self.messages.dismiss();
        if let Some(contact) = self.deleted.update(Vec::pop) {
            self.add(contact);
        }
    }

    #[on_action("win.import", shortcut = "<Control>o", busy = importing)]
    async fn import(&self) -> Result<()> {
        let Some(path) = dialogs::choose_spreadsheet(&self.window).await else {
            return Ok(());
        };
        if let Some(outcome) = self.importer.run(path).await {
            let (contacts, left_out) =
                outcome.with_context(|| gettext("Could Not Import the File"))?;
            self.messages.imported(contacts.len().try_into()?);
            self.book.contacts().extend(contacts);
            self.changed();
            dialogs::tell_left_out(&self.window, &left_out);
        }
        Ok(())
    }

    #[on_error]
    fn report(&self, error: &anyhow::Error) {
        let causes: Vec<_> = error.chain().skip(1).map(ToString::to_string).collect();
        dialogs::tell(&self.window, &error.to_string(), &causes.join(": "));
    }

    fn add(&self, contact: Arc<Contact>) {
        self.book.contacts().push(contact);
        self.reveal(self.book.contacts().len() - 1);
        self.changed();
    }

    /// Selects a contact and scrolls to it. If the search hides it, the search ends.
    fn reveal(&self, position: u32) {
        let shown = &self.shown;
        shown.select_in_list(position);
        if shown.selected().is_none() {
            self.stop_search();
            self.search_for("");
            shown.select_in_list(position);
        }
        self.scroll_to(shown.selection().selected());
    }

    fn scroll_to(&self, place: u32) {
        _ = (self.list).activate_action("list.scroll-to-item", Some(&place.to_variant()));
    }

    fn changed(&self) {
        self.book.note_change();
        self.saving.start();
    }
}

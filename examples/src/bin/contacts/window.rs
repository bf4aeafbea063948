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

#[bind_all(
    "src/bin/contacts/ui/window.ui",
    root = window,
    schema = "src/bin/contacts/data/org.example.BindContacts.gschema.xml",
    actions("win.sort-by", "win.sort-backwards")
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
    #[bind_child(card_slot)]
    card: View<Card>,
    #[bind_child(importer_slot)]
    importer: View<Importer>,
    #[bind_setting(window_width, window.default_width)]
    #[bind_setting(window_height, window.default_height)]
    #[bind_setting(window_maximized, window.maximized)]
    settings: gio::Settings,
    #[bind_action("win.new")]
    new_action: gio::SimpleAction,
    #[bind_action("win.import")]
    import_action: gio::SimpleAction,
    #[bind_action("win.edit")]
    edit_action: gio::SimpleAction,
    #[bind_action("win.delete")]
    delete_action: gio::SimpleAction,
    #[bind_action("win.undo")]
    undo_action: gio::SimpleAction,
    searched: RefCell<String>,
    deleted: RefCell<Vec<Arc<Contact>>>,
}

#[handlers]
impl Window {
    pub fn open(book: Book) {
        Self::inflate(Rc::new(book)).root().present();
    }

    #[on_bind]
    fn set_up(&self) {
        let settings = self.settings.clone();
        let rows = bind_core::factory(move || ContactRow::inflate(settings.clone()));
        self.list.set_factory(Some(&rows));
        self.list.set_model(Some(self.book.shown.selection()));
        for key in ["sort-by", "sort-backwards"] {
            self.window.add_action(&self.settings.create_action(key));
        }
        if self.book.is_sample() {
            self.window.set_title(Some(&gettext("Samples")));
        }
    }

    /// A save can bring in contacts from another program.
    #[on_bind]
    fn follow_the_book(view: &View<Self>) {
        let weak = view.downgrade();
        view.book
            .contacts()
            .connect_items_changed(move |_, _, _, _| {
                if let Some(view) = weak.upgrade() {
                    view.refresh();
                }
            });
    }

    #[on_bind]
    #[on_click(try_again, overlap = ignore)]
    async fn load(&self) {
        self.status.set_visible_child(&self.loading);
        if let Err(error) = self.book.load().await {
            self.reason.set_label(&format!("{error:#}"));
            self.status.set_visible_child(&self.unreadable);
        } else {
            self.new_action.set_enabled(true);
            self.import_action.set_enabled(true);
            self.status.set_visible_child(&self.empty);
            self.refresh();
        }
    }

    #[on(close_request)]
    fn cancel_import(&self) {
        self.importer.cancel();
    }

    // Finding a contact

    #[on_bind]
    #[on(self.settings, "changed::sort-by")]
    #[on(self.settings, "changed::sort-backwards")]
    fn sort(&self) {
        self.scroll_to(0);
        let by_last_name = self.settings.string("sort-by") == "last-name";
        self.book
            .sort(by_last_name, self.settings.boolean("sort-backwards"));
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
        (self.book.shown).filter_by(move |contact| search.finds(contact));
        self.scroll_to(0);
        self.refresh();
    }

    #[on(search, stop_search)]
    fn stop_search(&self) {
        self.search.set_text("");
    }

    #[on_editor_action(search)]
    fn open_first_match(&self, text: &str) {
        self.search_for(text);
        if !self.book.shown.is_empty() {
            self.book.shown.selection().set_selected(0);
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
    fn refresh(&self) {
        let (shown, count) = (&self.book.shown, self.book.contacts().len());
        let subtitle = ngettext("{} contact", "{} contacts", count);
        self.title
            .set_subtitle(&subtitle.replace("{}", &count.to_string()));
        self.pages
            .set_visible_child_name(if count == 0 { "status" } else { "book" });
        self.no_results.set_visible(shown.is_empty());

        let selected = shown.selected();
        self.card.show(selected.as_ref().map(|it| &it.details));
        self.edit_action.set_enabled(selected.is_some());
        self.delete_action.set_enabled(selected.is_some());
        self.undo_action
            .set_enabled(!self.deleted.borrow().is_empty());
        if selected.is_none() {
            self.close_card();
        }
    }

    // Changing the book

    #[on_action("win.new", shortcut = "<Control>n", enabled = false, overlap = ignore)]
    async fn new_contact(&self) {
        let (title, blank) = (gettext("New Contact"), Details::default());
        if let Some(details) = Editor::ask(&self.window, &title, &blank).await {
            self.add(Contact::new(details));
            self.open_card();
        }
    }

    #[on_action("win.edit", shortcut = "<Control>e", enabled = false, overlap = ignore)]
    async fn edit(&self) {
        let (contacts, title) = (self.book.contacts(), gettext("Edit Contact"));
        if let Some(old) = self.book.shown.selected()
            && let Some(details) = Editor::ask(&self.window, &title, &old.details).await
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

    /// The layout has its shortcut, where the search entry gets the Delete key first.
    #[on_action("win.delete", enabled = false)]
    fn delete(&self) {
        if let Some(position) = self.book.shown.selected_in_list() {
            let contact = Rc::unwrap_or_clone(self.book.contacts().remove(position));
            self.messages.deleted(&contact.details.title());
            self.deleted.borrow_mut().push(contact);
            self.changed();
        }
    }

    #[on_action("win.undo", shortcut = "<Control>z", enabled = false)]
    fn undo(&self) {
        self.messages.dismiss();
        let contact = self.deleted.borrow_mut().pop();
        if let Some(contact) = contact {
            self.add(contact);
        }
    }

    #[on_action("win.import", shortcut = "<Control>o", enabled = false, overlap = ignore)]
    async fn import(&self) -> Result<()> {
        let Some(path) = dialogs::choose_spreadsheet(&self.window).await else {
            return Ok(());
        };
        self.import_action.set_enabled(false);
        let outcome = self.importer.run(path).await;
        self.import_action.set_enabled(true);
        if let Some(outcome) = outcome {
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
        let shown = &self.book.shown;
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
        self.refresh();
    }
}

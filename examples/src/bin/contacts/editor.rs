//! The dialog in which a contact is added or changed.

use crate::contact::{self, Details};
use adw::prelude::*;
use async_channel::Sender;
use bind_core::prelude::*;
use gettextrs::gettext;

#[derive(BindView)]
#[layout("src/bin/contacts/ui/editor.ui")]
pub struct Editor {
    #[bind_view]
    first_name: adw::EntryRow,
    #[bind_view]
    last_name: adw::EntryRow,
    #[bind_view]
    email: adw::EntryRow,
    #[bind_view]
    phone: adw::EntryRow,
    #[bind_view]
    problem: gtk::Label,
    #[inject]
    answer: Sender<Details>,
}

#[handlers]
impl Editor {
    /// Lets the user change `details`. It is `None` if they close the dialog instead.
    pub async fn ask(
        parent: &impl IsA<gtk::Window>,
        title: &str,
        old: &Details,
    ) -> Option<Details> {
        let (sender, answer) = async_channel::bounded(1);
        let editor = Self::inflate(sender);
        editor.first_name.set_text(&old.first_name);
        editor.last_name.set_text(&old.last_name);
        editor.email.set_text(&old.email);
        editor.phone.set_text(&old.phone);
        editor.root().set_title(Some(title));
        editor.root().set_transient_for(Some(parent));
        editor.root().present();
        editor.first_name.grab_focus();
        // From here the dialog lives until it is closed, and the sender with it.
        drop(editor);
        answer.recv().await.ok()
    }

    #[on_click(save)]
    #[on_editor_action(first_name, last_name, email, phone)]
    fn save(view: &View<Self>) -> anyhow::Result<()> {
        let details = view.details();
        if let Some((input, problem)) = view.first_problem(&details) {
            input.add_css_class("error");
            input.grab_focus();
            view.problem.set_label(&problem);
        } else {
            view.answer.force_send(details)?;
            view.root().close();
        }
        Ok(())
    }

    #[on_text_changed(first_name, last_name, email, phone)]
    fn forget_problem(&self) {
        self.problem.set_label("");
        for input in [&self.first_name, &self.email, &self.phone] {
            input.remove_css_class("error");
        }
    }

    fn details(&self) -> Details {
        let text = |input: &adw::EntryRow| input.text().trim().to_owned();
        Details {
            first_name: text(&self.first_name),
            last_name: text(&self.last_name),
            email: text(&self.email),
            phone: text(&self.phone),
        }
    }

    fn first_problem(&self, details: &Details) -> Option<(&adw::EntryRow, String)> {
        if details.first_name.is_empty() && details.last_name.is_empty() {
            Some((&self.first_name, gettext("Enter a first or last name")))
        } else if !details.email.is_empty() && !contact::is_email(&details.email) {
            Some((
                &self.email,
                gettext("Enter an address like name@example.org"),
            ))
        } else if !details.phone.is_empty() && !contact::is_phone(&details.phone) {
            Some((&self.phone, gettext("A phone number needs digits")))
        } else {
            None
        }
    }
}

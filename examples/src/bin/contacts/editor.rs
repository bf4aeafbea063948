//! The dialog in which a contact is added or changed.

use crate::contact::{self, Details};
use adw::prelude::*;
use bind_core::prelude::*;
use gettextrs::gettext;

#[derive(Clone, Copy, PartialEq)]
enum Problem {
    Name,
    Email,
    Phone,
}

#[bind_all("src/bin/contacts/ui/editor.ui")]
pub struct Editor {
    #[inject]
    #[bind_state(root.title)]
    title: State<String>,
    #[inject]
    old: Details,
    #[bind_state(first_name.text)]
    #[init(old.first_name.clone())]
    first_name_text: State<String>,
    #[bind_state(last_name.text)]
    #[init(old.last_name.clone())]
    last_name_text: State<String>,
    #[bind_state(email.text)]
    #[init(old.email.clone())]
    email_text: State<String>,
    #[bind_state(phone.text)]
    #[init(old.phone.clone())]
    phone_text: State<String>,
    pointed_out: State<Option<Problem>>,
    #[answer]
    answer: Answer<Details>,
}

#[handlers]
impl Editor {
    #[on_bind]
    fn start_at_the_top(&self) {
        self.first_name.grab_focus();
    }

    #[on_click(save)]
    #[on_editor_action(first_name, last_name, email, phone)]
    fn save(&self) {
        let details = self.details();
        let problem = first_problem(&details);
        self.pointed_out.set(problem);
        match problem {
            Some(Problem::Name) => _ = self.first_name.grab_focus(),
            Some(Problem::Email) => _ = self.email.grab_focus(),
            Some(Problem::Phone) => _ = self.phone.grab_focus(),
            None => self.answer.give(details),
        }
    }

    #[on_text_changed(first_name, last_name, email, phone)]
    fn forget_problem(&self) {
        self.pointed_out.set(None);
    }

    #[bind_to(problem.label)]
    fn advice(&self) -> String {
        match self.pointed_out.get() {
            Some(Problem::Name) => gettext("Enter a first or last name"),
            Some(Problem::Email) => gettext("Enter an address like name@example.org"),
            Some(Problem::Phone) => gettext("A phone number needs digits"),
            None => String::new(),
        }
    }

    #[bind_to(first_name.class("error"))]
    fn name_is_wrong(&self) -> bool {
        self.pointed_out.get() == Some(Problem::Name)
    }

    #[bind_to(email.class("error"))]
    fn email_is_wrong(&self) -> bool {
        self.pointed_out.get() == Some(Problem::Email)
    }

    #[bind_to(phone.class("error"))]
    fn phone_is_wrong(&self) -> bool {
        self.pointed_out.get() == Some(Problem::Phone)
    }

    fn details(&self) -> Details {
        let trimmed = |text: &State<String>| text.get().trim().to_owned();
        Details {
            first_name: trimmed(&self.first_name_text),
            last_name: trimmed(&self.last_name_text),
            email: trimmed(&self.email_text),
            phone: trimmed(&self.phone_text),
        }
    }
}

fn first_problem(details: &Details) -> Option<Problem> {
    if details.first_name.is_empty() && details.last_name.is_empty() {
        Some(Problem::Name)
    } else if !details.email.is_empty() && !contact::is_email(&details.email) {
        Some(Problem::Email)
    } else if !details.phone.is_empty() && !contact::is_phone(&details.phone) {
        Some(Problem::Phone)
    } else {
        None
    }
}

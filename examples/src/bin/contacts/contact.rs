//! One contact, with no widgets in sight.

use gtk::glib::{self, CollationKey};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What the user enters, and what is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Details {
    pub first_name: String,
    pub last_name: String,
    pub email: String,
    pub phone: String,
}

impl Details {
    /// What to call the contact. An imported one may have no name.
    pub fn title(&self) -> String {
        let name = format!("{} {}", self.first_name, self.last_name);
        let choices = [name.trim(), &self.email, &self.phone];
        let title = choices.into_iter().find(|text| !text.is_empty());
        title.unwrap_or_default().to_owned()
    }
}

/// Details, with the keys that make searching and sorting quick. An edit makes a new contact, so
/// the thread that saves can share the old ones.
pub struct Contact {
    pub details: Details,
    pub by_first_name: CollationKey,
    pub by_last_name: CollationKey,
    searchable: String,
}

impl Contact {
    pub fn new(details: Details) -> Arc<Self> {
        let title = details.title().to_lowercase();
        let last_name_first = format!("{} {title}", details.last_name.to_lowercase());
        Arc::new(Self {
            by_first_name: CollationKey::from(&title),
            by_last_name: CollationKey::from(last_name_first.trim()),
            searchable: fold(&format!("{title} {} {}", details.email, details.phone)),
            details,
        })
    }
}

/// Words that must all occur in a contact, whatever their case and accents.
pub struct Search(Vec<String>);

impl Search {
    pub fn new(text: &str) -> Self {
        Self(fold(text).split_whitespace().map(String::from).collect())
    }

    pub fn finds(&self, contact: &Contact) -> bool {
        self.0.iter().all(|word| contact.searchable.contains(word))
    }
}

fn fold(text: &str) -> String {
    let is_accent = |character| ('\u{300}'..='\u{36f}').contains(&character);
    let decomposed = glib::normalize(text, glib::NormalizeMode::All);
    glib::casefold(decomposed.replace(is_accent, "")).into()
}

pub fn is_email(text: &str) -> bool {
    let parts: Vec<_> = text.split('@').collect();
    parts.len() == 2 && !parts.contains(&"") && !text.contains(char::is_whitespace)
}

/// People add extensions and notes to a number, so all that it needs is digits.
pub fn is_phone(text: &str) -> bool {
    text.contains(char::is_numeric)
}

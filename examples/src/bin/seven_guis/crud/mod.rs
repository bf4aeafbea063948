//! Creates, reads, updates and deletes names, in a list that is filtered by surname.

#[cfg(test)]
mod tests;

use bind_core::prelude::*;
use gtk::prelude::*;

struct Person {
    name: String,
    surname: String,
}

#[bind_all("src/bin/seven_guis/crud/person.ui")]
struct PersonRow;

impl Row for PersonRow {
    type Item = Person;

    fn show(&self, Person { name, surname }: &Person) {
        self.label.set_text(&format!("{surname}, {name}"));
    }
}

#[bind_all("src/bin/seven_guis/crud/crud.ui")]
pub struct Crud {
    #[bind_rows(list, PersonRow)]
    people: Listing<Person>,
}

#[handlers]
impl Crud {
    #[on_text_changed(prefix)]
    fn filter(&self, prefix: String) {
        self.people
            .filter_by(move |it| it.surname.starts_with(&prefix));
    }

    #[on_item_selected(list)]
    fn read(&self, person: &Person) {
        self.name.set_text(&person.name);
        self.surname.set_text(&person.surname);
    }

    #[on_click(create)]
    fn create(&self) {
        self.people.list().push(self.entered());
    }

    #[on_click(update)]
    fn update(&self) {
        if let Some(position) = self.people.selected_in_list() {
            self.people.list().set(position, self.entered());
        }
    }

    #[on_click(delete)]
    fn delete(&self) {
        self.people.remove_selected();
    }

    #[bind_to(update.sensitive, delete.sensitive)]
    fn has_selection(&self) -> bool {
        self.people.selected().is_some()
    }

    fn entered(&self) -> Person {
        let (name, surname) = (self.name.text().into(), self.surname.text().into());
        Person { name, surname }
    }
}

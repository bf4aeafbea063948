//! The row of column names, which turns each later row into a contact.

use super::names::{self, Meaning};
use crate::contact::{self, Details};
use anyhow::{Result, ensure};
use gettextrs::gettext;

pub struct Header {
    names: Vec<String>,
    /// The columns that have a meaning, by position, the best first.
    known: Vec<(usize, Meaning)>,
}

impl Header {
    pub fn new(names: &[&str]) -> Self {
        let meanings = names.iter().map(|name| names::meaning_of(name));
        let mut known: Vec<_> = (meanings.enumerate())
            .filter_map(|(at, meaning)| Some((at, meaning?)))
            .collect();
        known.sort_by_key(|(_, (_, rank))| *rank);
        Self {
            names: names.iter().map(ToString::to_string).collect(),
            known: known.into_iter().map(|(at, it)| (at, it.0)).collect(),
        }
    }

    pub fn known(&self) -> usize {
        self.known.len()
    }

    pub fn width(&self) -> usize {
        self.names.len()
    }

    /// Files that were joined together have a header each, perhaps with other columns.
    pub fn is_followed_by(&self, next: &Self) -> bool {
        next.known() > 1 || next.names == self.names
    }

    pub fn details_in(&self, row: &[&str]) -> Result<Details> {
        ensure!(
            row.iter().skip(self.names.len()).all(|it| it.is_empty()),
            gettext("It has more values than there are columns.")
        );
        let (first_name, last_name) = self.name_in(row);
        // Google joins several values with `:::`.
        let values = |meaning| self.cells(row, meaning).flat_map(|it| it.split(":::"));
        let emails = values(Meaning::Email).flat_map(|it| it.split([',', ';', '<', '>', '\n']));
        let email = emails.map(str::trim).find(|it| contact::is_email(it));
        let phones = values(Meaning::Phone).flat_map(str::lines);
        let phone = phones.map(str::trim).find(|it| contact::is_phone(it));
        ensure!(
            !first_name.contains('\n') && !last_name.contains('\n'),
            gettext("A name runs over several lines. Is a quotation mark missing?")
        );
        Ok(Details {
            first_name,
            last_name,
            email: email.unwrap_or_default().to_owned(),
            phone: phone.unwrap_or_default().to_owned(),
        })
    }

    /// The names of the columns in which `row` has something that `details` lacks.
    pub fn left_out(&self, row: &[&str], details: &Details) -> Vec<String> {
        let title = details.title();
        let is_kept = |at: usize, cell: &str| match self.known.iter().find(|it| it.0 == at) {
            Some((_, Meaning::Email)) => cell == details.email,
            Some((_, Meaning::Phone)) => cell == details.phone,
            Some(_) => (cell.split([' ', ','])).all(|word| title.contains(word)),
            None => false,
        };
        let cells = row.iter().zip(&self.names).enumerate();
        let lost = cells.filter(|(at, (cell, _))| !cell.is_empty() && !is_kept(*at, cell));
        lost.map(|(at, (_, name))| match name.as_str() {
            "" => gettext("Column {}").replace("{}", &(at + 1).to_string()),
            name => name.to_owned(),
        })
        .collect()
    }

    fn name_in(&self, row: &[&str]) -> (String, String) {
        let cell = |meaning| self.cells(row, meaning).next().unwrap_or_default();
        let has = |meaning| self.known.iter().any(|it| it.1 == meaning);
        let (first, last) = (cell(Meaning::FirstName), cell(Meaning::LastName));
        let full = cell(Meaning::FullName);
        let before_last = full.strip_suffix(&format!(" {last}"));
        let after_first = full.strip_prefix(&format!("{first} "));
        // Beside only one part of the name, a column `Name` holds the other part, or both.
        let (first, last) = match (has(Meaning::FirstName), has(Meaning::LastName)) {
            (false, true) => (before_last.unwrap_or(full), last),
            (true, false) => (first, after_first.unwrap_or(full)),
            _ => match (first, last) {
                ("", "") => full.rsplit_once(' ').unwrap_or((full, "")),
                ("", _) => (before_last.unwrap_or_default(), last),
                (_, "") => (first, after_first.unwrap_or_default()),
                both => both,
            },
        };
        let first = match cell(Meaning::MiddleName) {
            middle if first.split(' ').any(|word| word == middle) => first.to_owned(),
            middle => format!("{first} {middle}"),
        };
        (first.trim().to_owned(), last.trim().to_owned())
    }

    /// What is filled in under one meaning, the best first.
    fn cells<'a>(&self, row: &[&'a str], wanted: Meaning) -> impl Iterator<Item = &'a str> {
        let is_foreign = move |at: usize| {
            let mut labels = self.names.iter().zip(row);
            labels.any(|(name, it)| {
                names::is_label_of(name, &self.names[at]) && names::is_foreign(it)
            })
        };
        let columns = self.known.iter().filter(move |it| it.1 == wanted);
        let filled = columns.filter_map(|(at, _)| Some((*at, *row.get(*at)?)));
        filled.filter_map(move |(at, cell)| (!cell.is_empty() && !is_foreign(at)).then_some(cell))
    }
}

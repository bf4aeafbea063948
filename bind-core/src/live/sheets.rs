//! Reloads the style sheets of a crate.
//!
//! A provider does not say where its rules came from: a file, a resource or an `include_str!`. So
//! it counts as a file's if it has the same rules. Loading the file into that same provider keeps
//! its priority, and whatever turns it on and off.

use std::{
    cell::RefCell,
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
    rc::Rc,
};

use bind_layout::{Diagnostic, Fault, Place, Project, css};
use gtk::{glib, prelude::*};

use super::{
    old_errors::without_old_errors,
    providers,
    reading::{Reading, load},
};
use crate::saves::{Outcome, on_save};

struct Sheet {
    file: PathBuf,
    name: String,
    /// As it was when the program built its first view.
    first: Reading,
    /// What its providers have now.
    shown: RefCell<Reading>,
    providers: RefCell<Vec<glib::WeakRef<gtk::CssProvider>>>,
}

thread_local! {
    static FOLDERS: RefCell<HashSet<&'static str>> = RefCell::default();
    static SHEETS: RefCell<Vec<Rc<Sheet>>> = RefCell::default();
}

/// From now on the program follows the style sheets of the crate in `folder`.
pub fn follow_style_sheets(folder: &'static str) {
    if !FOLDERS.with_borrow_mut(|it| it.insert(folder)) {
        return;
    }
    for (file, name) in Project::of_crate(Path::new(folder)).style_sheets() {
        let is_known = SHEETS.with_borrow(|all| all.iter().any(|it| it.file == file));
        let text = fs::read_to_string(file).ok();
        let Some(text) = text.filter(|it| !is_known && !css::is_for_the_web(it)) else {
            continue;
        };
        let first = Reading::new(file, &name, text);
        let sheet = Rc::new(Sheet {
            file: file.to_owned(),
            name: name.clone(),
            shown: RefCell::new(first.clone()),
            first,
            providers: RefCell::default(),
        });
        SHEETS.with_borrow_mut(|all| all.push(sheet.clone()));
        on_save(file, &name, move || saved(&sheet));
    }
}

fn saved(sheet: &Rc<Sheet>) -> Outcome {
    let outcome = sheet.reload();
    if matches!(outcome, Outcome::Unchanged | Outcome::Mistakes(_)) {
        return outcome;
    }
    let mut others = SHEETS.with_borrow(Clone::clone);
    others.retain(|it| !Rc::ptr_eq(it, sheet));
    let imports =
        |it: &&Rc<Sheet>| fs::read_to_string(&it.file).is_ok_and(|it| it.contains("@import"));
    let mut reloaded = Vec::from_iter(others.iter().filter(imports).map(|it| it.reload()));
    reloaded.retain(|it| matches!(it, Outcome::Reloaded(_)));
    match reloaded.pop() {
        // An imported sheet has no provider of its own.
        Some(of_importer) if !matches!(outcome, Outcome::Reloaded(_)) => {
            sheet.note_as_shown();
            of_importer
        }
        _ => outcome,
    }
}

impl Sheet {
    fn read(&self) -> Result<Reading, Vec<Diagnostic>> {
        let name = &self.name;
        let text = fs::read_to_string(&self.file).map_err(|error| {
            vec![
                Fault::error("unreadable", format!("cannot read {name}: {error}"))
                    .at(Place::of_file(name)),
            ]
        })?;
        Ok(Reading::new(&self.file, name, text))
    }

    fn note_as_shown(&self) {
        if let Ok(reading) = self.read() {
            self.shown.replace(reading);
        }
    }

    fn reload(&self) -> Outcome {
        let new = match self.read() {
            Ok(new) => new,
            Err(found) => return Outcome::Mistakes(found),
        };
        let found =
            without_old_errors(new.mistakes(&self.name), || self.first.mistakes(&self.name));
        if found.iter().any(Diagnostic::is_error) {
            return Outcome::Mistakes(found);
        } else if *self.shown.borrow() == new {
            return Outcome::Unchanged;
        }
        let providers = self.providers();
        if providers.is_empty() {
            return Outcome::NeedsRebuild(
                "it cannot be told from the style sheets that the program has loaded".into(),
            );
        }
        providers
            .iter()
            .for_each(|it| load(it, &self.file, &new.text));
        self.providers
            .replace(providers.iter().map(ObjectExt::downgrade).collect());
        self.shown.replace(new);
        Outcome::Reloaded(found)
    }

    /// Those of earlier reloads, and those that have the rules of this sheet and of no other.
    fn providers(&self) -> Vec<gtk::CssProvider> {
        let rules = &self.first.rules;
        let twins =
            SHEETS.with_borrow(|all| all.iter().filter(|it| it.first.rules == *rules).count());
        let known = Vec::from_iter(
            self.providers
                .borrow()
                .iter()
                .filter_map(glib::WeakRef::upgrade),
        );
        let mut providers = providers::all();
        providers.retain(|it| known.contains(it) || twins == 1 && self.first.is_in(it));
        providers
    }
}

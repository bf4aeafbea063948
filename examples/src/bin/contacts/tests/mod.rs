//! Drives the whole application with real input, in a data folder of its own.

mod failures;
mod importing;
mod journey;
mod looks;
mod sharing;
mod spreadsheets;
mod stalls;
mod translation;

use crate::contact::{Contact, Details};
use crate::{samples, storage};
use bind_core::testing::{
    click, find, find_label, find_window, labels, press_key, run_application, run_for, settle,
    take_logs, type_text, wait_until,
};
use gtk::prelude::*;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::TempDir;

/// A private data folder, and the place of the contacts file in it.
fn data_folder() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("data/contacts.json");
    (folder, file)
}

fn write_samples(file: &Path, count: usize) {
    write(file, (0..count).map(samples::nth));
}

/// Saves as another instance would, after making the book hold just `contacts`.
fn write(file: &Path, contacts: impl IntoIterator<Item = Details>) {
    let old = storage::read(file).unwrap().into_iter().map(Contact::new);
    let new = contacts.into_iter().map(Contact::new);
    storage::save(file, &old.collect::<Vec<_>>(), &new.collect::<Vec<_>>()).unwrap();
}

fn saved_titles(file: &Path) -> Vec<String> {
    let saved = storage::read(file).unwrap();
    saved.iter().map(Details::title).collect()
}

/// Runs the application from start to end, and demands that nothing was logged.
fn run(file: &Path, drive: impl FnOnce(&gtk::Window) + 'static) {
    run_application(&crate::application(file.to_owned()), |app| {
        let window = &app.windows()[0];
        wait_until(|| !find::<gtk::Spinner>(window, "loading").is_mapped());
        settle();
        drive(window);
    });
    assert_eq!(take_logs(), []);
}

/// The names in the rows of the list, from the top.
fn listed(window: &gtk::Window) -> Vec<String> {
    settle();
    let list = find::<gtk::ListView>(window, "list");
    let rows = std::iter::successors(list.first_child(), WidgetExt::next_sibling);
    let names = rows
        .filter(WidgetExt::is_mapped)
        .map(|row| find::<gtk::Label>(&row, "name"));
    names.map(|name| name.text().into()).collect()
}

fn card(window: &gtk::Window) -> Vec<String> {
    labels(&find::<gtk::Widget>(window, "card_slot"))
}

fn select(window: &gtk::Window, name: &str) {
    click(&find_label(&find::<gtk::ListView>(window, "list"), name));
}

fn search(window: &gtk::Window, text: &str) {
    press_key(window, "<Control>f");
    press_key(window, "Escape");
    type_text(window, text);
    run_for(Duration::from_millis(300)); // the pause that the search waits for
}

fn add(window: &gtk::Window, first_name: &str, last_name: &str) {
    press_key(window, "<Control>n");
    let editor = find_window("New Contact");
    type_text(&editor, first_name);
    type_text(&input(&editor, "last_name"), &format!("{last_name}\n"));
}

fn input(editor: &gtk::Window, id: &str) -> adw::EntryRow {
    find(editor, id)
}

fn choose_sort(window: &gtk::Window, item: &str) {
    click(&find::<gtk::MenuButton>(window, "sort"));
    click(&find_label(window, item));
}

fn press_button(window: &gtk::Window, label: &str) {
    click(&find_label(window, label));
}

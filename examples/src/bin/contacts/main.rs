//! A contacts book. Start reading at [`window`].

#![forbid(unsafe_code)]

mod book;
mod card;
mod contact;
mod dialogs;
mod editor;
mod importer;
mod menu;
mod merge;
mod row;
mod samples;
mod saving;
mod spreadsheet;
mod storage;
#[cfg(test)]
mod tests;
mod toasts;
mod window;

use adw::prelude::*;
use book::Book;
use gtk::glib;
use std::io;
use std::path::PathBuf;
use window::Window;

/// Names the translations and the data folder.
const NAME: &str = "bind-contacts";

fn main() -> io::Result<glib::ExitCode> {
    load_translations()?;
    let file = glib::user_data_dir().join(NAME).join("contacts.json");
    Ok(application(file).run())
}

fn load_translations() -> io::Result<()> {
    gettextrs::bindtextdomain(NAME, env!("LOCALE_DIR"))?;
    gettextrs::bind_textdomain_codeset(NAME, "UTF-8")?;
    gettextrs::textdomain(NAME)?;
    Ok(())
}

fn application(file: PathBuf) -> adw::Application {
    let app = adw::Application::builder()
        .application_id("org.example.BindContacts")
        .build();
    app.connect_activate(move |app| match app.active_window() {
        Some(window) => window.present(),
        None => Window::open(Book::in_file(&file)),
    });
    app
}

use super::*;
use std::process::Command;
use std::time::Instant;
use std::{fs, thread};

pub fn import(window: &gtk::Window, path: &Path) {
    press_key(window, "<Control>o");
    let chooser = find_window("Import Contacts");
    press_key(&chooser, "<Control>l");
    // Pasted, because the chooser would complete the path while it was being typed.
    chooser.clipboard().set_text(path.to_str().unwrap());
    press_key(&chooser, "<Control>v");
    // The chooser ignores Enter until it has looked at the folder.
    wait_until(|| {
        press_key(&chooser, "Return");
        let pressed = Instant::now();
        wait_until(|| !chooser.is_visible() || pressed.elapsed().as_secs() >= 2);
        !chooser.is_visible()
    });
}

/// A file that keeps its reader waiting until somebody writes to it.
pub fn slow_file(folder: &Path) -> PathBuf {
    let path = folder.join("slow.csv");
    let status = Command::new("mkfifo").arg(&path).status().unwrap();
    assert!(status.success());
    path
}

/// On another thread, because it waits for a reader that the main loop may have yet to start.
pub fn write_slow_file(path: &Path, text: &str) {
    let (path, text) = (path.to_owned(), text.to_owned());
    thread::spawn(|| fs::write(path, text).unwrap());
}

#[bind_core::test]
fn a_spreadsheet_is_imported_with_progress() {
    let (folder, file) = data_folder();
    let spreadsheet = folder.path().join("many.csv");
    let rows = "Amber Otter,otter@example.org\n".repeat(2500);
    fs::write(&spreadsheet, format!("Name,Email\n{rows}")).unwrap();
    run(&file, move |window| {
        import(window, &spreadsheet);
        find_label(window, "2500 contacts imported");
        let fraction = find::<gtk::ProgressBar>(window, "progress").fraction();
        assert!(fraction > 0.5, "{fraction}");
        assert_eq!(listed(window)[0], "Amber Otter");
    });
    assert_eq!(saved_titles(&file).len(), 2500);
}

#[bind_core::test]
fn a_cancelled_import_adds_nobody() {
    let (folder, file) = data_folder();
    let spreadsheet = slow_file(folder.path());
    run(&file, move |window| {
        import(window, &spreadsheet);
        let importing = find_label(window, "Importing…");
        let button = find_label(window, "Import…");
        assert!(!button.is_sensitive());
        press_button(window, "Cancel");
        wait_until(|| !importing.is_mapped() && button.is_sensitive());
        fs::write(spreadsheet, "Name\nAmber Otter\n").unwrap();
        add(window, "Azure", "Heron");
    });
    assert_eq!(saved_titles(&file), ["Azure Heron"]);
}

#[bind_core::test]
fn a_faulty_spreadsheet_is_explained_and_adds_nobody() {
    let (folder, file) = data_folder();
    let spreadsheet = folder.path().join("faulty.csv");
    fs::write(&spreadsheet, "Name\nAmber Otter\nHeron,Azure\n").unwrap();
    run(&file, move |window| {
        import(window, &spreadsheet);
        let dialog = find_window("Could Not Import the File");
        find_label(
            &dialog,
            "Line 3: It has more values than there are columns.",
        );
        press_button(&dialog, "Close");
        find_label(window, "No Contacts Yet");
    });
    assert!(!file.exists());
}

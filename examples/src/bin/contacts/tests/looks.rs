//! Visits every screen, light and dark, wide and narrow. To keep pictures of them, set
//! `SCREENSHOTS` to a folder.

use super::importing::{import, slow_file, write_slow_file};
use super::*;
use adw::{ColorScheme, StyleManager};
use bind_core::testing::{move_pointer_away, screenshot};
use std::{env, fs};

/// Saves pictures of one size of window.
#[derive(Clone, Copy)]
struct Camera(&'static str);

impl Camera {
    fn look(self, window: &gtk::Window, name: &str) {
        let Some(folder) = env::var_os("SCREENSHOTS").map(PathBuf::from) else {
            return;
        };
        for (scheme, shade) in [
            (ColorScheme::ForceDark, "dark"),
            (ColorScheme::Default, "light"),
        ] {
            StyleManager::default().set_color_scheme(scheme);
            move_pointer_away();
            screenshot(
                window,
                folder.join(format!("{}-{name}-{shade}.png", self.0)),
            );
        }
    }
}

#[bind_core::test]
fn every_screen_opens_in_a_wide_window() {
    visit_every_screen(Camera("wide"), 820);
}

#[bind_core::test]
fn every_screen_opens_in_a_narrow_window() {
    visit_every_screen(Camera("narrow"), 370);
}

fn visit_every_screen(camera: Camera, width: i32) {
    let (folder, file) = data_folder();
    write_samples(&file, 0);
    fs::write(&file, r#"{"version": 2}"#).unwrap();
    run(&file.clone(), move |window| {
        let settings = window.settings();
        settings.set_gtk_font_name(Some("Sans 11"));
        settings.set_gtk_decoration_layout(Some(":close"));
        let usual_width = window.default_width();
        resize(window, width);
        visit_start(camera, window, &file, &slow_file(folder.path()));
        visit_import(camera, window, &slow_file(folder.path()));
        visit_book(camera, window);
        visit_menu(camera, window);
        visit_failed_save(camera, window, &file);
        resize(window, usual_width);
    });
}

fn resize(window: &gtk::Window, width: i32) {
    window.set_default_width(width);
    wait_until(|| (width - 20..=width).contains(&window.width()));
}

fn visit_start(camera: Camera, window: &gtk::Window, file: &Path, slow: &Path) {
    camera.look(window, "unreadable");
    fs::rename(slow, file).unwrap();
    press_button(window, "Try Again");
    assert!(find::<gtk::Spinner>(window, "loading").is_mapped());
    camera.look(window, "loading");
    write_slow_file(file, r#"{"version": 1, "contacts": []}"#);
    find_label(window, "No Contacts Yet");
    fs::remove_file(file).unwrap();
    camera.look(window, "empty");
}

fn visit_import(camera: Camera, window: &gtk::Window, spreadsheet: &Path) {
    import(window, spreadsheet);
    find_label(window, "Importing…");
    camera.look(window, "importing");
    write_slow_file(spreadsheet, "Amber,Otter\n");
    let failure = find_window("Could Not Import the File");
    camera.look(&failure, "import-failed");
    press_button(&failure, "Close");

    import(window, spreadsheet);
    let samples = (0..23).map(samples::nth);
    let rows = samples.map(|it| [it.title(), it.email, it.phone].join(",") + ",Zoo,1 May\n");
    let rows: String = rows.collect();
    write_slow_file(
        spreadsheet,
        &format!("Name,Email,Phone,Company,Birthday\n{rows},,,Aquarium\n"),
    );
    let report = find_window("Not Everything Was Imported");
    let body = labels(&report).concat();
    assert!(body.contains("left out: Company, Birthday\n"), "{body}");
    assert!(body.contains("these lines: 25"), "{body}");
    camera.look(&report, "import-left-out");
    press_button(&report, "Close");
    find_label(window, "23 contacts imported");
}

fn visit_book(camera: Camera, window: &gtk::Window) {
    search(window, "nobody");
    camera.look(window, "no-results");
    search(window, "");
    select(window, "Azure Heron");
    click(&find::<gtk::Button>(window, "delete"));
    assert!(listed(window).contains(&"Amber Alpaca".to_owned()));
    camera.look(window, "list");
    press_key(window, "<Control>z");
    select(window, "Beige Otter");
    assert!(card(window).contains(&"otter2@example.org".to_owned()));
    assert_eq!(listed(window).is_empty(), camera.0 == "narrow");
    camera.look(window, "card");

    press_key(window, "<Control>e");
    let editor = find_window("Edit Contact");
    type_text(&input(&editor, "phone"), "none\n");
    find_label(&editor, "A phone number needs digits");
    camera.look(&editor, "editor");
    press_button(&editor, "Cancel");
}

fn visit_menu(camera: Camera, window: &gtk::Window) {
    press_key(window, "<Control>f");
    press_key(window, "F10");
    camera.look(window, "menu");
    press_key(window, "Escape");
    for (item, name) in [
        ("Preferences", "preferences"),
        ("Keyboard Shortcuts", "shortcuts"),
        ("About Contacts", "about"),
    ] {
        press_key(window, "F10");
        press_button(window, item);
        let mut windows = gtk::Window::list_toplevels().into_iter();
        let dialog = windows.find(|it| it.is_visible() && it != window).unwrap();
        let dialog = dialog.downcast::<gtk::Window>().unwrap();
        camera.look(&dialog, name);
        press_key(&dialog, "Escape");
        assert!(!dialog.is_visible());
    }
}

fn visit_failed_save(camera: Camera, window: &gtk::Window, file: &Path) {
    wait_until(|| saved_titles(file).len() == 23);
    fs::remove_file(file).unwrap();
    fs::create_dir(file).unwrap();
    add(window, "Amber", "Otter");
    let failure = find_window("Could Not Save Contacts");
    let cause = format!("{}: Is a directory", file.display());
    assert!(labels(&failure).iter().any(|it| it.ends_with(&cause)));
    camera.look(&failure, "save-failed");
    press_button(&failure, "Cancel");
}

//! Visits every screen, light and dark, wide and narrow. To keep pictures of them, set
//! `SCREENSHOTS` to a folder.

use super::importing::{import, slow_file};
use super::*;
use adw::{ColorScheme, StyleManager};
use bind_core::testing::{move_pointer_away, screenshot};
use std::{env, fs};

fn look_at(window: &gtk::Window, name: &str) {
    for (scheme, shade) in [
        (ColorScheme::ForceDark, "dark"),
        (ColorScheme::Default, "light"),
    ] {
        if let Some(folder) = env::var_os("SCREENSHOTS") {
            StyleManager::default().set_color_scheme(scheme);
            move_pointer_away();
            screenshot(
                window,
                Path::new(&folder).join(format!("{name}-{shade}.png")),
            );
        }
    }
}

fn visit_every_screen(size: &'static str, width: i32) {
    let look = move |window: &gtk::Window, name: &str| look_at(window, &format!("{size}-{name}"));
    let resize = move |window: &gtk::Window, width| {
        window.set_default_width(width);
        wait_until(|| (width - 20..=width).contains(&window.width()));
    };
    let (folder, file) = data_folder();
    let spreadsheet = slow_file(folder.path());
    write_samples(&file, 0);
    fs::write(&file, r#"{"version": 2}"#).unwrap();
    run(&file.clone(), move |window| {
        let settings = window.settings();
        settings.set_gtk_font_name(Some("Cantarell 11"));
        settings.set_gtk_decoration_layout(Some(":close"));
        let usual_width = window.default_width();
        resize(window, width);
        look(window, "unreadable");
        fs::remove_file(&file).unwrap();
        press_button(window, "Try Again");
        find_label(window, "No Contacts Yet");
        look(window, "empty");

        import(window, &spreadsheet);
        find_label(window, "Importing…");
        look(window, "importing");
        let samples = (0..23).map(samples::nth);
        let rows = samples.map(|it| [it.title(), it.email, it.phone].join(",") + "\n");
        let rows: String = rows.collect();
        fs::write(spreadsheet, format!("Name,Email,Phone\n{rows}")).unwrap();
        find_label(window, "23 contacts imported");
        search(window, "nobody");
        look(window, "no-results");
        search(window, "");
        select(window, "Azure Heron");
        click(&find::<gtk::Button>(window, "delete"));
        assert!(listed(window).contains(&"Amber Alpaca".to_owned()));
        look(window, "list");
        press_key(window, "<Control>z");
        select(window, "Beige Otter");
        assert!(card(window).contains(&"otter2@example.org".to_owned()));
        assert_eq!(listed(window).is_empty(), size == "narrow");
        look(window, "card");

        press_key(window, "<Control>e");
        let editor = find_window("Edit Contact");
        type_text(&input(&editor, "phone"), "none\n");
        find_label(&editor, "A phone number needs digits");
        look(&editor, "editor");
        press_button(&editor, "Cancel");

        press_key(window, "<Control>f");
        for item in ["Preferences", "Keyboard Shortcuts", "About Contacts"] {
            press_key(window, "F10");
            let item = find_label(window, item);
            look(window, "menu");
            click(&item);
            let mut windows = gtk::Window::list_toplevels().into_iter();
            let dialog = windows.find(|it| it.is_visible() && it != window).unwrap();
            let dialog = dialog.downcast::<gtk::Window>().unwrap();
            look(&dialog, dialog.type_().name());
            press_key(&dialog, "Escape");
            assert!(!dialog.is_visible());
        }
        resize(window, usual_width);
    });
}

#[bind_core::test]
fn every_screen_opens_in_a_wide_window() {
    visit_every_screen("wide", 820);
}

#[bind_core::test]
fn every_screen_opens_in_a_narrow_window() {
    visit_every_screen("narrow", 370);
}

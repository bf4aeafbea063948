//! Joins the tests of a copy of the contacts example, whose layouts it edits.

use super::*;
use bind_core::testing::{screenshot, scroll};
use std::cell::RefCell;
use std::fs;

thread_local! {
    static CALLS: RefCell<Vec<&'static str>> = RefCell::default();
}

/// Some handlers of the copy begin with a call of this.
pub fn called(handler: &'static str) {
    CALLS.with_borrow_mut(|it| it.push(handler));
}

fn save(name: &str, edits: &[(&str, &str)], verdict: &str) {
    let file = format!("src/bin/contacts/ui/{name}");
    let mut text = fs::read_to_string(&file).unwrap();
    for (from, to) in edits {
        assert!(text.contains(from), "{file} has no {from}");
        text = text.replacen(from, to, 1);
    }
    let said = || fs::read_to_string("log").unwrap();
    let before = said().len();
    fs::write(&file, text).unwrap();
    wait_until(|| said()[before..].contains("bind: "));
    assert!(said()[before..].contains(verdict), "{}", said());
    settle();
}

#[bind_core::test]
fn a_reload_keeps_what_the_user_has_done() {
    let (_folder, file) = data_folder();
    write_samples(&file, 300);
    run(&file, |window| {
        let list = find::<gtk::ListView>(window, "list");
        let entry = find::<gtk::SearchEntry>(window, "search");
        let selection = list.model().and_downcast::<gtk::SelectionModel>().unwrap();
        search(window, "er");
        wait_until(|| selection.n_items() < 300);
        scroll(&list, 0, 8);
        let first_rows = || listed(window);
        let shown = first_rows();
        select(window, &shown[shown.len() / 2]);
        click(&entry);
        press_key(window, "End");
        press_key(window, "<Shift>Left");
        run_for(Duration::from_millis(400));

        let scrolled = list.vadjustment().unwrap();
        let state = || {
            let place = (
                scrolled.value(),
                selection.selection().minimum(),
                card(window)[..2].to_vec(),
            );
            (
                entry.text(),
                entry.selection_bounds(),
                GtkWindowExt::focus(window),
                place,
            )
        };
        let before = state();
        assert!(before.1.is_some() && scrolled.value() > 0.0 && selection.selection().size() == 1);
        assert!(before.2.as_ref().unwrap().is_ancestor(&entry));
        screenshot(window, "before.png");
        CALLS.take();

        let entry_start = r#"<object class="GtkSearchEntry" id="search">"#;
        let entry_end = "Search contacts</property>";
        let star = r#"<object class="GtkImage"><property name="icon-name">starred-symbolic</property></object>"#;
        let wrapped = format!(
            r#"{star}</child><child><object class="GtkFrame" id="frame"><child>{entry_start}"#
        );
        let edits = [
            (entry_start, &*wrapped),
            (entry_end, "Find</property></object></child>"),
        ];
        save("window.ui", &edits, "reloaded");
        assert_eq!(entry.placeholder_text().unwrap(), "Find");
        assert!(entry.is_ancestor(&find::<gtk::Frame>(window, "frame")));
        assert_eq!(state(), before);
        assert!(before.2.as_ref().unwrap().has_focus());

        let tag = r#"<child><object class="GtkLabel"><property name="label">new</property></object></child>
  </object>
</interface>"#;
        save("row.ui", &[("  </object>\n</interface>", tag)], "reloaded");
        assert_eq!(
            labels(&list).iter().filter(|it| *it == "new").count(),
            first_rows().len()
        );
        assert_eq!(state(), before);

        save(
            "window.ui",
            &[("Find", "Lost"), ("hexpand", "hexpnad")],
            "has a mistake",
        );
        assert_eq!(entry.placeholder_text().unwrap(), "Find");
        assert_eq!(state(), before);
        assert_eq!(first_rows(), shown);
        assert_eq!(CALLS.take(), [""; 0]);
        screenshot(window, "after.png");

        type_text(window, "l");
        assert_eq!(entry.text(), "el");
        wait_until(|| !CALLS.with_borrow(Vec::is_empty));
        settle();
        let count =
            |handler| CALLS.with_borrow(|it| it.iter().filter(|it| **it == handler).count());
        assert_eq!(count("search_for"), 1);
        press_key(window, "Escape");
        assert_eq!(count("stop_search"), 1);
        wait_until(|| selection.n_items() == 300);
        select(window, &first_rows()[1]);
        assert_eq!(count("open_card"), 1);
        click(&find::<gtk::Button>(window, "delete"));
        assert_eq!((count("delete"), selection.n_items()), (1, 299));
    });
}

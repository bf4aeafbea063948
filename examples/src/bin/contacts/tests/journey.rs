use super::*;
use bind_core::testing::Leaks;

#[bind_core::test]
fn a_contact_is_added_found_edited_deleted_restored_and_there_after_a_restart() {
    let (_folder, file) = data_folder();
    run(&file, |window| {
        find_label(window, "No Contacts Yet");
        press_button(window, "New Contact");
        let editor = find_window("New Contact");
        press_button(&editor, "Save");
        find_label(&editor, "Enter a first or last name");
        type_text(&editor, "Café <b>");
        type_text(&input(&editor, "last_name"), "& Otter");
        type_text(&input(&editor, "email"), "otter\n");
        find_label(&editor, "Enter an address like name@example.org");
        type_text(&editor, "<otter>@example.org\n");
        assert!(!editor.is_visible());
        assert!(card(window).contains(&"<otter>@example.org".to_owned()));

        add(window, "Amber", "Zebra");
        assert_eq!(listed(window), ["Amber Zebra", "Café <b> & Otter"]);
        find_label(window, "2 contacts");

        search(window, "walrus");
        find_label(window, "No Results Found");
        search(window, "OTT cafe");
        assert_eq!(listed(window), ["Café <b> & Otter"]);

        select(window, "Café <b> & Otter");
        click(&find::<gtk::Button>(window, "edit"));
        let editor = find_window("Edit Contact");
        assert_eq!(input(&editor, "last_name").text(), "& Otter");
        type_text(&input(&editor, "first_name"), "Agile\n");
        // The search no longer finds the contact, so it ends.
        assert_eq!(listed(window), ["Agile & Otter", "Amber Zebra"]);
        assert!(card(window).contains(&"Agile & Otter".to_owned()));

        click(&find::<gtk::Button>(window, "delete"));
        assert_eq!(listed(window), ["Amber Zebra"]);
        find_label(window, "“Agile & Otter” deleted");
        press_button(window, "Undo");
        assert_eq!(listed(window), ["Agile & Otter", "Amber Zebra"]);

        select(window, "Amber Zebra");
        press_key(window, "Delete");
        press_key(window, "<Control>q");
        wait_until(|| !window.is_visible());
    });

    run(&file, |window| {
        find_label(window, "1 contact");
        search(window, "agile\n");
        assert!(card(window).contains(&"<otter>@example.org".to_owned()));
    });
}

#[bind_core::test]
fn a_dialog_that_is_closed_changes_nothing() {
    let (_folder, file) = data_folder();
    write_samples(&file, 1);
    run(&file, |window| {
        select(window, "Amber Alpaca");
        for _ in 0..2 {
            press_key(window, "<Control>e");
            let editor = find_window("Edit Contact");
            type_text(&editor, "Mistake");
            press_key(&editor, "Escape");
            assert_eq!(listed(window), ["Amber Alpaca"]);
        }
    });
}

#[bind_core::test]
fn the_arrow_keys_go_on_from_a_clicked_contact() {
    let (_folder, file) = data_folder();
    write_samples(&file, 2);
    run(&file, |window| {
        select(window, "Amber Alpaca");
        press_key(window, "Down");
        assert!(card(window).contains(&"Azure Heron".to_owned()));
    });
}

#[bind_core::test]
fn the_delete_key_in_the_search_entry_deletes_only_text() {
    let (_folder, file) = data_folder();
    write_samples(&file, 2);
    run(&file, |window| {
        select(window, "Amber Alpaca");
        search(window, "a");
        press_key(window, "Home");
        press_key(window, "Delete");
        press_key(window, "Delete");
        assert_eq!(find::<gtk::SearchEntry>(window, "search").text(), "");
        assert_eq!(listed(window), ["Amber Alpaca", "Azure Heron"]);
    });
}

#[bind_core::test]
fn deletions_are_undone_in_turn() {
    let (_folder, file) = data_folder();
    write_samples(&file, 2);
    run(&file, |window| {
        for name in listed(window) {
            select(window, &name);
            press_key(window, "Delete");
        }
        find_label(window, "No Contacts Yet");
        press_key(window, "<Control>z");
        assert_eq!(listed(window), ["Azure Heron"]);
        press_key(window, "<Control>z");
        assert_eq!(listed(window), ["Amber Alpaca", "Azure Heron"]);
    });
}

#[bind_core::test]
fn the_order_and_the_preferences_outlast_a_restart() {
    let (_folder, file) = data_folder();
    write_samples(&file, 5);
    let toggle_addresses = |window: &gtk::Window| {
        press_key(window, "<Control>comma");
        let preferences = find_window("Preferences");
        press_button(&preferences, "Show Addresses");
        preferences.close();
    };
    let has_addresses = |window: &gtk::Window| labels(window).iter().any(|it| it.contains('@'));
    run(&file, move |window| {
        assert!(has_addresses(window));
        choose_sort(window, "Last Name");
        assert_eq!(listed(window)[..2], ["Amber Alpaca", "Cobalt Dolphin"]);
        choose_sort(window, "Reverse Order");
        toggle_addresses(window);
    });
    run(&file, move |window| {
        assert_eq!(listed(window)[..2], ["Bronze Vole", "Beige Otter"]);
        assert!(!has_addresses(window));
        choose_sort(window, "First Name");
        choose_sort(window, "Reverse Order");
        toggle_addresses(window);
        assert!(has_addresses(window));
    });
}

#[bind_core::test]
fn quitting_waits_for_the_save() {
    let (_folder, file) = data_folder();
    write_samples(&file, 6_000);
    run(&file, |window| {
        select(window, "Amber Alpaca");
        window.activate_action("win.delete", None).unwrap();
        window.application().unwrap().quit();
    });
    assert_eq!(saved_titles(&file).len(), 5_999);
}

#[bind_core::test]
fn the_samples_are_searched_and_never_saved() {
    let (_folder, file) = data_folder();
    run(&file, |window| {
        press_button(window, "Try 100,000 Samples");
        let samples = find_window("Samples");
        find_label(&samples, "100000 contacts");
        search(&samples, "99999@\n");
        assert_eq!(listed(&samples), [samples::nth(99_999).title()]);
        click(&find::<gtk::Button>(&samples, "delete"));
        find_label(&samples, "99999 contacts");

        let leaks = Leaks::of_tree(&samples);
        press_key(&samples, "<Control>w");
        drop(samples);
        leaks.assert_finalized();
    });
    assert!(!file.exists());
}

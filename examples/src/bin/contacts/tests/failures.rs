use super::*;
use std::fs;

#[bind_core::test]
fn a_file_that_cannot_be_read_is_reported_and_left_as_it_is() {
    for (text, reason) in [
        (r#"{"version": 1, "contacts": [{"first_n"#, "line 1 column"),
        (r#"{"version": 2, "people": {}}"#, "newer version"),
        (r#"{"version": 1, "contacts": [{"fax": "1"}]}"#, "`fax`"),
    ] {
        let (_folder, file) = data_folder();
        write_samples(&file, 0);
        fs::write(&file, text).unwrap();
        run(&file, move |window| {
            find_label(window, "Could Not Open Contacts");
            let shown = find::<gtk::Label>(window, "reason").text();
            assert!(
                shown.contains("contacts.json") && shown.contains(reason),
                "{shown}"
            );
            press_key(window, "<Control>n");
            press_key(window, "<Control>o");
            assert_eq!(
                gtk::Window::list_toplevels()
                    .iter()
                    .filter(|it| it.is_visible())
                    .count(),
                1
            );
            press_key(window, "<Control>q");
        });
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}

#[bind_core::test]
fn a_repaired_file_opens_without_a_restart() {
    let (_folder, file) = data_folder();
    write_samples(&file, 0);
    fs::write(&file, "").unwrap();
    run(&file.clone(), move |window| {
        fs::remove_file(&file).unwrap();
        write_samples(&file, 1);
        press_button(window, "Try Again");
        find_label(window, "Amber Alpaca");
    });
}

#[bind_core::test]
fn a_save_that_fails_keeps_the_window_open_until_it_works() {
    let (_folder, file) = data_folder();
    let obstacle = file.parent().unwrap().to_owned();
    run(&file, move |window| {
        fs::write(&obstacle, "a file where the folder should be").unwrap();
        add(window, "Amber", "Otter");
        press_button(&find_window("Could Not Save Contacts"), "Cancel");

        press_key(window, "<Control>q");
        let failure = find_window("Could Not Save Contacts");
        assert!(window.is_visible());
        fs::remove_file(&obstacle).unwrap();
        press_button(&failure, "Try Again");
    });
    assert_eq!(saved_titles(&file), ["Amber Otter"]);
}

#[bind_core::test]
fn the_user_may_close_without_saving() {
    let (_folder, file) = data_folder();
    let obstacle = file.parent().unwrap().to_owned();
    run(&file, move |window| {
        fs::write(obstacle, "a file where the folder should be").unwrap();
        add(window, "Amber", "Otter");
        let failure = find_window("Could Not Save Contacts");
        press_button(&failure, "Close Without Saving");
        assert!(!window.is_visible());
    });
}

#[test]
fn saving_replaces_the_file_instead_of_writing_into_it() {
    let (folder, file) = data_folder();
    write_samples(&file, 1);
    let (old, link) = (folder.path().join("old"), folder.path().join("link"));
    fs::hard_link(&file, &old).unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();

    write_samples(&link, 2);
    assert_eq!(saved_titles(&old).len(), 1);
    assert_eq!(saved_titles(&file).len(), 2);
    assert!(link.is_symlink());
}

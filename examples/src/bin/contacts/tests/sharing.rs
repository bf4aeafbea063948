//! Another instance, or a sync tool, saves the same file.

use super::*;
use crate::merge::merge;
use std::sync::Arc;
use std::{fs, thread};

fn named(name: &str) -> Details {
    Details {
        first_name: name.to_owned(),
        ..Details::default()
    }
}

fn book(names: &str) -> Vec<Arc<Contact>> {
    names
        .split_whitespace()
        .map(named)
        .map(Contact::new)
        .collect()
}

#[test]
fn the_changes_of_both_sides_are_kept() {
    for (what, [base, ours, theirs, expected]) in [
        ("additions", ["a", "a b", "a c", "a b c"]),
        ("deletions", ["a b c", "b c", "a b", "b"]),
        ("edits", ["a b", "a2 b", "a b2", "a2 b2"]),
        ("edits of one contact", ["a", "a2", "a3", "a2 a3"]),
        ("our edit, their deletion", ["a", "a2", "", "a2"]),
        ("our deletion, their edit", ["a", "", "a2", "a2"]),
        ("the same change twice", ["a b", "a2", "a2", "a2"]),
        ("equal contacts", ["a a", "a a b", "a a a", "a a b a"]),
        ("one of two equal ones", ["a a", "a", "a", "a"]),
    ] {
        let theirs: Vec<_> = theirs.split_whitespace().map(named).collect();
        let merged = merge(&book(base), &book(ours), &theirs).all;
        let names: Vec<_> = merged.iter().map(|it| it.details.title()).collect();
        assert_eq!(names.join(" "), expected, "{what}");
    }
}

#[test]
fn saves_at_the_same_time_lose_nobody() {
    let (_folder, file) = data_folder();
    thread::scope(|scope| {
        for instance in 0..4 {
            let file = &file;
            scope.spawn(move || {
                let mut stored = Vec::new();
                for number in 0..10 {
                    let ours = [stored.clone(), book(&format!("{instance}-{number}"))].concat();
                    stored = storage::save(file, &stored, &ours).unwrap().all;
                }
            });
        }
    });
    assert_eq!(saved_titles(&file).len(), 40);
}

#[test]
fn a_file_of_version_one_stays_whole() {
    let (_folder, file) = data_folder();
    write_samples(&file, 0);
    let otter =
        r#"{"first_name": "A", "last_name": "Otter", "email": "a@example.org", "phone": "1"}"#;
    let text = format!(r#"{{"version": 1, "contacts": [{otter}, {otter}]}}"#);
    fs::write(&file, &text).unwrap();
    storage::save(&file, &[], &[]).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&fs::read_to_string(&file).unwrap()), json(&text));
}

#[bind_core::test]
fn what_another_program_has_saved_is_kept_and_shown() {
    let (_folder, file) = data_folder();
    write(&file, ["Amber", "Azure", "Beige"].map(named));
    run(&file.clone(), move |window| {
        write(&file, ["Amber", "Bronze", "Cobalt", "Coral"].map(named));
        select(window, "Amber");
        press_key(window, "Delete");
        find_label(window, "3 contacts");
        assert_eq!(listed(window), ["Bronze", "Cobalt", "Coral"]);
        assert_eq!(saved_titles(&file), listed(window));
    });
}

#[bind_core::test]
fn an_edit_outlasts_a_deletion_that_arrives_while_the_editor_is_open() {
    let (_folder, file) = data_folder();
    write(&file, ["Amber", "Azure"].map(named));
    let shared = file.clone();
    run(&file, move |window| {
        write(&shared, ["Azure", "Beige"].map(named));
        let lock = fs::File::create(shared.with_added_extension("lock")).unwrap();
        lock.lock().unwrap();
        select(window, "Azure");
        press_key(window, "Delete");
        select(window, "Amber");
        press_key(window, "<Control>e");
        let editor = find_window("Edit Contact");
        drop(lock);
        wait_until(|| listed(window) == ["Beige"]);
        type_text(&editor, "Agile\n");
    });
    assert_eq!(saved_titles(&file), ["Beige", "Agile"]);
}

#[bind_core::test]
fn a_file_that_has_become_unreadable_is_not_overwritten() {
    let (_folder, file) = data_folder();
    write(&file, [named("Amber")]);
    let shared = file.clone();
    run(&file, move |window| {
        let half = r#"{"version": 1, "contacts": [{"first_name": "Beige"}"#;
        fs::write(&shared, half).unwrap();
        add(window, "Azure", "Heron");
        let failure = find_window("Could Not Save Contacts");
        assert_eq!(fs::read_to_string(&shared).unwrap(), half);
        fs::write(&shared, format!(r#"{half}, {{"first_name": "Amber"}}]}}"#)).unwrap();
        press_button(&failure, "Try Again");
    });
    assert_eq!(saved_titles(&file), ["Amber", "Azure Heron", "Beige"]);
}

#[test]
fn a_file_that_has_gone_deletes_nobody() {
    let (_folder, file) = data_folder();
    storage::save(&file, &book("a"), &book("a b")).unwrap();
    assert_eq!(saved_titles(&file), ["a", "b"]);
}

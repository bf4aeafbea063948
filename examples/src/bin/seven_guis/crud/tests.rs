//! What the task's description demands.

use super::Crud;
use bind_core::prelude::*;
use bind_core::testing::{click, find_label, labels, press_key, show, type_text, wait_until};
use gtk::prelude::*;

fn retype(entry: &gtk::Entry, text: &str) {
    press_key(entry, "<Control>a");
    type_text(entry, text);
}

fn with_three_people() -> View<Crud> {
    let crud = Crud::inflate();
    show(crud.root());
    for (name, surname) in [("Al", "Mu"), ("Mo", "Ek"), ("Jo", "Ma")] {
        retype(&crud.name, name);
        retype(&crud.surname, surname);
        click(&crud.create);
    }
    crud
}

fn can_change(crud: &Crud) -> [bool; 2] {
    [crud.update.is_sensitive(), crud.delete.is_sensitive()]
}

#[bind_core::test]
fn names_are_appended_and_only_a_selected_one_is_updated_or_deleted() {
    let crud = with_three_people();
    assert_eq!(labels(&crud.list), ["Mu, Al", "Ek, Mo", "Ma, Jo"]);
    assert_eq!(can_change(&crud), [false; 2]);

    click(&find_label(&crud.list, "Mu, Al"));
    click(&find_label(&crud.list, "Ek, Mo"));
    assert_eq!(can_change(&crud), [true; 2]);
    retype(&crud.name, "Bo");
    click(&crud.update);
    assert_eq!(labels(&crud.list), ["Mu, Al", "Ek, Bo", "Ma, Jo"]);

    click(&crud.delete);
    assert_eq!(labels(&crud.list), ["Mu, Al", "Ma, Jo"]);
    assert_eq!(can_change(&crud), [false; 2]);
}

#[bind_core::test]
fn typing_filters_by_surname_at_once_and_changes_hit_the_shown_name() {
    let crud = with_three_people();
    click(&find_label(&crud.list, "Ek, Mo"));
    type_text(&crud.prefix, "M");
    assert_eq!(labels(&crud.list), ["Mu, Al", "Ma, Jo"]);
    assert_eq!(can_change(&crud), [false; 2]);

    click(&find_label(&crud.list, "Ma, Jo"));
    retype(&crud.surname, "Li");
    click(&crud.update);
    assert_eq!(labels(&crud.list), ["Mu, Al"]);
    press_key(&crud.prefix, "BackSpace");
    assert_eq!(labels(&crud.list), ["Mu, Al", "Ek, Mo", "Li, Jo"]);
}

#[bind_core::test]
fn the_list_takes_all_the_remaining_space() {
    let crud = Crud::inflate();
    let window = show(crud.root());
    let rest = || {
        [
            window.width() - crud.list.width(),
            window.height() - crud.list.height(),
        ]
    };
    let before = rest();
    window.set_default_size(900, 700);
    wait_until(|| window.width() > 800 && rest() == before);
}

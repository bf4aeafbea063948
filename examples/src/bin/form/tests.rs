use adw::prelude::*;
use bind_core::testing::{click, find, find_label, labels, run_application, take_logs, type_text};

#[bind_core::test]
fn each_mistake_is_pointed_out_until_the_form_is_right() {
    run_application(&super::application(), |app| {
        let window = &app.windows()[0];
        let input = |id| find::<adw::EntryRow>(window, id);
        let problem = find::<gtk::Label>(window, "problem");
        let submit = find::<gtk::Button>(window, "submit");

        click(&submit);
        assert_eq!(problem.label(), "Enter your name");
        assert!(input("name").has_css_class("error"));

        // The focus is in the field at fault, so typing goes there.
        type_text(window, "Sample <User>");
        assert_eq!(problem.label(), "");
        assert!(!input("name").has_css_class("error"));

        type_text(&input("email"), "sample.example.org\n");
        assert_eq!(problem.label(), "Enter an address like name@example.org");

        type_text(&input("password"), "short");
        type_text(&input("email"), "sample@example.org\n");
        assert_eq!(problem.label(), "Use at least 8 characters");

        type_text(window, "long enough");
        click(&submit);
        assert!(labels(window).contains(&"Welcome, Sample <User>".to_owned()));

        click(&find_label(window, "Start Over"));
        assert!(submit.is_mapped());
        assert_eq!(input("password").text(), "");
    });
    assert_eq!(take_logs(), []);
}

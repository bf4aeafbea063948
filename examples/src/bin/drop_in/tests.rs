use bind_core::testing::{click, find, labels, press_key, run_application, take_logs, type_text};
use gtk::prelude::*;

#[bind_core::test]
fn callbacks_and_handlers_work_together() {
    run_application(&super::application(), |app| {
        let window = &app.windows()[0];
        let shows = |text: &str| labels(window).iter().any(|label| label == text);

        type_text(&find::<gtk::Entry>(window, "name"), "Sample");
        click(&find::<gtk::Button>(window, "more"));
        assert!(shows("2 cups") && shows("2 for Sample"));

        press_key(window, "<Control>r");
        assert!(shows("1 cup") && shows("1 for Sample"));
    });
    assert_eq!(take_logs(), []);
}

use crate::Seen;
use bind_core::testing::*;
use gtk::prelude::*;
use gtk::{gio, glib};
use std::time::Duration;

fn application(seen: &Seen) -> gtk::Application {
    let application = gtk::Application::new(Some("org.example.Harness"), Default::default());
    let log = seen.clone();
    application.connect_activate(move |application| {
        let window = gtk::ApplicationWindow::new(application);
        window.set_child(Some(&log.button("clicked")));
        window.present();
    });
    let log = seen.clone();
    application.connect_shutdown(move |_| log.add("shutdown"));
    application
}

#[bind_core::test]
fn an_application_runs_until_nothing_holds_it() {
    let seen = Seen::default();
    let log = seen.clone();
    let code = run_application(&application(&seen), |application| {
        assert_eq!(gio::Application::default().unwrap(), *application);
        click(&application.windows()[0]);
        let hold = application.hold();
        glib::timeout_add_local_once(Duration::from_millis(50), move || {
            log.add("saved");
            drop(hold);
        });
    });
    assert_eq!(code, glib::ExitCode::SUCCESS);
    assert_eq!(seen.take(), ["clicked", "saved", "shutdown"]);
}

#[bind_core::test]
#[should_panic(expected = "on purpose")]
fn a_panic_while_driving_fails_the_test() {
    run_application(&application(&Seen::default()), |_| panic!("on purpose"));
}

#[bind_core::test]
#[should_panic(expected = "still held")]
fn an_application_that_never_ends_fails_the_test() {
    let application = application(&Seen::default());
    let _hold = application.hold();
    set_timeout(Duration::from_millis(30));
    run_application(&application, |_| {});
}

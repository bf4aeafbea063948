use crate::Seen;
use bind_core::testing::*;
use gtk::prelude::*;
use gtk::{gio, glib};
use std::error::Error;
use std::time::Duration;

const BRIEFLY: Duration = Duration::from_millis(30);

#[bind_core::test]
fn a_test_owns_the_default_main_context() -> Result<(), Box<dyn Error>> {
    assert!(gtk::is_initialized_main_thread());
    drop(glib::MainContext::default().acquire()?);
    Ok(())
}

#[bind_core::test]
#[should_panic(expected = "returned an error: ParseIntError")]
async fn an_error_fails() -> Result<(), Box<dyn Error>> {
    "x".parse::<u8>()?;
    Ok(())
}

#[bind_core::test]
async fn an_async_test_can_await_click_and_wait() {
    let seen = Seen::default();
    let (button, log) = (gtk::Button::new(), seen.clone());
    button.connect_clicked(move |_| {
        let log = log.clone();
        glib::spawn_future_local(async move {
            glib::timeout_future(BRIEFLY).await;
            log.add("done");
        });
    });
    show(&button);
    assert_eq!(gio::spawn_blocking(|| 7).await.unwrap(), 7);
    click(&button);
    wait_until(|| seen.take() == ["done"]);
    glib::timeout_future(BRIEFLY).await;
}

#[test]
fn a_timeout_is_reported_at_the_line_that_waited() {
    let line = line!() + 4;
    let failure = std::panic::catch_unwind(|| {
        run(|| {
            set_timeout(BRIEFLY);
            wait_until(|| false);
        });
    });
    let message = *failure.unwrap_err().downcast::<String>().unwrap();
    let expected = format!("running.rs:{line}:13: the condition was still false after 30ms");
    assert!(message.ends_with(&expected), "{message}");
}

#[bind_core::test]
fn a_main_loop_that_is_never_idle_still_takes_input() {
    let seen = Seen::default();
    let button = seen.button("clicked");
    let busy = glib::idle_add_local(|| glib::ControlFlow::Continue);
    show(&button);
    click(&button);
    busy.remove();
    assert_eq!(seen.take(), ["clicked"]);
}

#[bind_core::test]
#[should_panic(expected = "logged Critical [Gtk]: gtk_box_")]
fn a_critical_of_gtk_fails() {
    gtk::Box::default().remove(&gtk::Label::new(None));
}

#[bind_core::test]
#[should_panic(expected = "stalled after a critical")]
async fn a_critical_ends_an_await_that_it_stalled() {
    set_timeout(BRIEFLY);
    glib::g_critical!("bind", "a handler panicked");
    std::future::pending::<()>().await;
}

#[bind_core::test]
fn an_expected_critical_passes() {
    glib::timeout_add_local_once(BRIEFLY, || glib::g_critical!("bind", "came late"));
    glib::g_warning!("bind", "came early");
    assert_eq!(expect_critical("came").message, "came late");
    assert_eq!(expect_warning("came").domain, "bind");
    assert_eq!(take_logs(), []);
}

#[bind_core::test]
#[should_panic(expected = "logged Critical [bind]: twice")]
fn one_expectation_excuses_one_critical() {
    glib::g_critical!("bind", "twice");
    glib::g_critical!("bind", "twice");
    expect_critical("twice");
}

#[bind_core::test]
#[should_panic(expected = "no Warning that contains \"never\" was logged")]
fn a_missing_message_fails() {
    set_timeout(BRIEFLY);
    expect_warning("never");
}

#[test]
fn a_popover_that_outlived_its_window_does_not_block_the_next_test() {
    run(|| {
        let menu = gtk::MenuButton::new();
        menu.set_popover(Some(&gtk::Popover::new()));
        let window = show(&menu);
        click(&menu);
        window.destroy();
    });
    run(clicks_arrive);
}

fn clicks_arrive() {
    assert_eq!(gtk::Window::toplevels().n_items(), 0);
    let seen = Seen::default();
    let button = seen.button("clicked");
    show(&button);
    click(&button);
    assert_eq!(seen.take(), ["clicked"]);
}

#[test]
fn a_failed_test_leaves_nothing_behind() {
    let failure = std::panic::catch_unwind(|| {
        run::<()>(|| {
            let button = gtk::Button::new();
            show(&button);
            let _held = press(&button);
            glib::g_critical!("bind", "left over");
            panic!("on purpose");
        });
    });
    assert!(failure.is_err());
    run(clicks_arrive);
}

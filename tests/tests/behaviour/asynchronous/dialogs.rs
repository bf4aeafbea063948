//! A call that awaits a dialog ends when the dialog's window goes.
#![allow(deprecated, reason = "applications still have `GtkDialog`s")]

use std::{cell::Cell, pin::Pin};

use bind_core::{prelude::*, testing::*};
use gtk::{gio, glib, prelude::*};

use crate::{gate::Gate, journal::Journal};

type Ask = fn(gtk::Window) -> Pin<Box<dyn Future<Output = ()>>>;

#[bind_all(inline = r#"<interface><object class="GtkButton" id="button"/></interface>"#)]
struct Asker {
    #[inject]
    ask: Ask,
    gate: Gate,
    is_asking: Cell<bool>,
    journal: Journal,
}

#[handlers]
impl Asker {
    #[on_click(button)]
    async fn ask(&self) {
        self.gate.pass().await;
        self.is_asking.set(true);
        (self.ask)(self.button.root().and_downcast().unwrap()).await;
        self.journal.add("answered");
    }
}

fn clicked_in(window: &gtk::Window, ask: Ask) -> View<Asker> {
    let asker = Asker::inflate(ask);
    let content = if window.is::<adw::Window>() {
        "content"
    } else {
        "child"
    };
    window.set_property(content, asker.root());
    window.present();
    asker.button.emit_clicked();
    asker
}

fn ends_with_its_window(window: gtk::Window, ask: Ask) {
    let asker = clicked_in(&window, ask);
    asker.gate.open();
    wait_until(|| asker.is_asking.get());
    asker.journal.expect_nothing();
    window.destroy();
    asker.journal.expect(&["answered"]);
}

const GTK_DIALOG: Ask = |window| {
    let dialog = gtk::Dialog::builder().transient_for(&window).build();
    Box::pin(async move { _ = dialog.run_future().await })
};

#[bind_core::test]
fn a_gtk_dialog_responds_when_its_window_goes() {
    ends_with_its_window(gtk::Window::new(), GTK_DIALOG);
}

#[bind_core::test]
fn a_dialog_responds_when_the_application_quits() {
    let application = gtk::Application::new(None::<&str>, gio::ApplicationFlags::NON_UNIQUE);
    application.set_default();
    application.connect_activate(|application| {
        let window = gtk::Window::builder().application(application).build();
        clicked_in(&window, GTK_DIALOG).gate.open();
        let application = application.clone();
        glib::idle_add_local_once(move || application.quit());
    });
    application.run_with_args(&["asker"]);
    assert_eq!(take_logs(), []);
}

#[bind_core::test]
fn a_window_that_is_no_dialog_stays() {
    let window = gtk::Window::new();
    let asker = clicked_in(&window, |_| Box::pin(async {}));
    let palette = show(&gtk::Window::builder().transient_for(&window).build());
    window.destroy();
    asker.gate.open();
    asker.journal.expect(&["answered"]);
    assert!(palette.is_visible());
}

#[cfg(feature = "newest")]
mod newest {
    use adw::prelude::*;

    use super::*;

    const ADW_ALERT: Ask = |window| {
        let dialog = adw::AlertDialog::builder()
            .heading("Sure?")
            .can_close(false)
            .build();
        Box::pin(async move { _ = dialog.choose_future(Some(&window)).await })
    };

    #[bind_core::test]
    fn an_alert_responds_when_its_window_goes() {
        ends_with_its_window(adw::Window::new().upcast(), ADW_ALERT);
        ends_with_its_window(gtk::Window::new(), ADW_ALERT);
        ends_with_its_window(gtk::Window::new(), |window| {
            let dialog = gtk::AlertDialog::builder().buttons(["Yes", "No"]).build();
            Box::pin(async move { _ = dialog.choose_future(Some(&window)).await })
        });
    }

    #[bind_core::test]
    fn an_alert_inside_a_window_that_has_gone_responds_at_once() {
        let window = adw::Window::new();
        let asker = clicked_in(window.upcast_ref(), ADW_ALERT);
        window.destroy();
        asker.gate.open();
        asker.journal.expect(&["answered"]);
    }
}

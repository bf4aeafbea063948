//! These run `Application::run` bare, since it is the end of that which is tested.

use std::time::{Duration, Instant};

use bind_core::{QUIT_TIMEOUT, prelude::*, testing::*};
use gtk::{gio, glib, prelude::*};

use crate::{gate::Gate, journal::Journal};

#[bind_all(
    inline = r#"<interface><object class="GtkApplicationWindow"><child><object class="GtkBox">
  <child><object class="GtkButton" id="save"/></child>
  <child><object class="GtkButton" id="hang"/></child>
  <child><object class="GtkButton" id="poll"/></child>
  <child><object class="GtkEntry" id="draft"/></child>
</object></child></object></interface>"#
)]
struct Editor {
    #[inject]
    journal: Journal,
    #[inject]
    gate: Gate,
}

#[handlers]
impl Editor {
    #[on_click(save)]
    async fn save(&self) {
        glib::timeout_future(Duration::from_millis(100)).await;
        self.journal.add("saved");
    }

    #[on_text_changed(draft, debounce_ms = 3_600_000)]
    async fn autosave(&self, text: &str) {
        glib::timeout_future(Duration::from_millis(10)).await;
        self.journal.add(text);
    }

    #[on_click(hang)]
    async fn hang(&self) {
        self.gate.pass().await;
    }

    #[on_click(poll, overlap = restart)]
    async fn poll(&self) {
        self.gate.pass().await;
    }
}

/// What had happened by the time that `run` returned.
fn run_editor(act: fn(&gtk::Application, &View<Editor>)) -> Vec<String> {
    let (journal, gate) = (Journal::default(), Gate::default());
    let application = gtk::Application::new(None::<&str>, gio::ApplicationFlags::NON_UNIQUE);
    application.set_default();
    let injected = (journal.clone(), gate.clone());
    application.connect_activate(move |application| {
        let editor = Editor::inflate(injected.0.clone(), injected.1.clone());
        editor.root().present();
        let application = application.clone();
        glib::idle_add_local_once(move || act(&application, &editor));
    });
    let ending = journal.clone();
    application.connect_local("shutdown", true, move |_| {
        ending.add("shut down");
        None
    });
    application.run_with_args(&["editor"]);
    gate.open();
    journal.take()
}

#[bind_core::test]
fn a_save_completes_when_the_last_window_closes() {
    let happened = run_editor(|_, editor| {
        editor.save.emit_clicked();
        editor.root().close();
    });
    assert_eq!(happened, ["saved", "shut down"]);
}

#[bind_core::test]
fn a_running_call_keeps_the_application_from_shutting_down() {
    let happened = run_editor(|application, editor| {
        let journal = editor.journal.clone();
        application.connect_shutdown(move |_| journal.add("shutting down"));
        editor.save.emit_clicked();
        editor.root().close();
    });
    assert_eq!(happened, ["saved", "shutting down", "shut down"]);
}

#[bind_core::test]
fn running_and_queued_saves_complete_at_quit() {
    let happened = run_editor(|application, editor| {
        editor.save.emit_clicked();
        editor.save.emit_clicked();
        application.quit();
    });
    assert_eq!(happened, ["saved", "saved", "shut down"]);
}

#[bind_core::test]
fn quit_does_not_wait_for_a_pause() {
    let happened = run_editor(|application, editor| {
        editor.draft.set_text("draft");
        application.quit();
    });
    assert_eq!(happened, ["draft", "shut down"]);
}

#[bind_core::test]
fn a_restart_call_holds_nothing_up() {
    let happened = run_editor(|application, editor| {
        editor.poll.emit_clicked();
        application.quit();
    });
    assert_eq!(happened, ["shut down"]);
    assert_eq!(take_logs(), []);
}

#[bind_core::test]
fn quit_gives_up_on_a_call_that_never_ends() {
    let start = Instant::now();
    let happened = run_editor(|application, editor| {
        editor.hang.emit_clicked();
        application.quit();
    });
    assert_eq!(happened, ["shut down"]);
    assert!(start.elapsed() >= QUIT_TIMEOUT);
    expect_warning("unfinished after 10 s");
}

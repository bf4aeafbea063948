use std::time::{Duration, Instant};

use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use crate::journal::{Journal, Witness};

const PAUSE: Duration = Duration::from_millis(60);

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkEntry" id="title"/></child>
  <child><object class="GtkEntry" id="body"/></child>
  <child><object class="GtkEntry" id="query"/></child>
</object></interface>"#)]
struct Note {
    #[inject]
    journal: Witness,
}

#[handlers]
impl Note {
    #[on_text_changed(title, body, debounce_ms = 60)]
    fn save(&self, entry: &gtk::Entry, text: &str) {
        self.journal.add(text);
        entry.set_text(&text.to_uppercase());
    }

    #[on_text_changed(query, debounce_ms = 60, overlap = restart)]
    async fn search(&self, text: &str) {
        self.journal.add(text);
    }
}

fn note() -> (View<Note>, Journal) {
    let journal = Journal::default();
    (Note::inflate(journal.witness()), journal)
}

#[bind_core::test]
fn a_burst_gives_one_call_with_the_last_value_after_a_pause() {
    let (note, journal) = note();
    for entry in [&note.title, &note.query] {
        entry.set_text("a");
        std::thread::sleep(PAUSE / 2);
        let last = Instant::now();
        entry.set_text("ab");

        journal.expect(&["ab"]);
        assert!(last.elapsed() >= PAUSE);
        run_for(PAUSE * 2);
        journal.expect_nothing();
    }
    assert_eq!(note.title.text(), "AB");
}

#[bind_core::test]
fn one_object_does_not_swallow_the_event_of_another() {
    let (note, journal) = note();
    note.title.set_text("title");
    note.body.set_text("body");
    journal.expect(&["title", "body"]);
}

#[bind_core::test]
fn a_pending_call_keeps_the_view() {
    let (note, journal) = note();
    note.title.set_text("unsaved");
    drop(note);
    journal.expect(&["unsaved", "dropped"]);
}

#[bind_core::test]
fn a_pending_restart_call_goes_with_the_view() {
    let (note, journal) = note();
    note.query.set_text("unwanted");
    drop(note);
    assert_eq!(journal.take(), ["dropped"]);
    run_for(PAUSE * 2);
    journal.expect_nothing();
}

#[bind_core::test]
fn unbind_cancels_a_pending_call() {
    let (note, journal) = note();
    note.title.set_text("unwanted");
    note.unbind();
    assert_eq!(journal.take(), ["dropped"]);
    run_for(PAUSE * 2);
    journal.expect_nothing();
}

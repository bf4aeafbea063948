//! A view and its tests, which click and type on a private display.
//! Run them by `cargo test -p bind-examples --bin testing`.

#![forbid(unsafe_code)]

use bind_core::prelude::*;
use gtk::{glib, prelude::*};

#[bind_all("ui/testing.ui")]
struct Note;

#[handlers]
impl Note {
    #[on_text_changed(text, debounce_ms = 200)]
    fn count_words(&self, text: &str) {
        let words = text.split_whitespace().count();
        self.words.set_label(&format!("Words: {words}"));
    }

    #[bind_to(clear.sensitive)]
    fn has_text(&self) -> bool {
        !self.text.text().is_empty()
    }

    #[on_click(clear)]
    fn clear(&self) {
        self.text.set_text("");
    }
}

fn main() -> glib::ExitCode {
    let app = gtk::Application::default();
    app.connect_activate(|_| Note::inflate().root().present());
    app.run()
}

#[cfg(test)]
mod tests {
    use super::Note;
    use bind_core::testing::{Leaks, click, show, type_text, wait_until};
    use gtk::prelude::*;

    #[bind_core::test]
    fn words_are_counted_after_a_pause() {
        let note = Note::inflate();
        show(note.root());

        type_text(&note.text, "three short words");
        wait_until(|| note.words.label() == "Words: 3");

        click(&note.clear);
        wait_until(|| note.words.label() == "Words: 0");
    }

    /// Input that a person could not give fails the test.
    #[bind_core::test]
    #[should_panic(expected = "it is insensitive")]
    fn an_empty_note_cannot_be_cleared() {
        let note = Note::inflate();
        show(note.root());

        click(&note.clear);
    }

    #[bind_core::test]
    fn closing_frees_every_widget() {
        let window = show(Note::inflate().root());
        let leaks = Leaks::of_tree(&window);

        window.close();
        drop(window);
        leaks.assert_finalized();
    }
}

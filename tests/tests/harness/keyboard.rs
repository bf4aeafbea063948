use crate::{Seen, column};
use bind_core::testing::*;
use gtk::prelude::*;

#[bind_core::test]
fn any_text_arrives_as_written() {
    let entry = gtk::Entry::new();
    show(&entry);
    let text: String = (' '..='~').chain("aaé ß日本🙂".chars()).collect();
    type_text(&entry, &text);
    assert_eq!(entry.text(), text);
}

#[bind_core::test]
fn tab_and_enter_are_keys() {
    let (name, notes) = (gtk::Entry::new(), gtk::TextView::new());
    let window = show(&column(&[name.upcast_ref(), notes.upcast_ref()]));
    type_text(&window, "a\tb\nc");
    assert_eq!(name.text(), "a");
    assert_eq!(notes.buffer().property::<String>("text"), "b\nc");
}

#[bind_core::test]
fn typing_follows_the_widget_across_windows() {
    let [one, two, other] = [(); 3].map(|()| gtk::Entry::new());
    show(&column(&[one.upcast_ref(), two.upcast_ref()]));
    show(&other);
    type_text(&two, "2");
    type_text(&other, "o");
    type_text(&two, "2");
    type_text(&one, "1");
    assert_eq!([one.text(), two.text(), other.text()], ["1", "22", "o"]);
}

#[bind_core::test]
fn chords_reach_shortcuts() {
    let seen = Seen::default();
    let chords = [
        "<Control>s",
        "<Control><Shift>s",
        "<Alt>F5",
        "<Control>comma",
    ];
    let shortcuts = gtk::ShortcutController::new();
    for chord in chords {
        let seen = seen.clone();
        let action = gtk::CallbackAction::new(move |_, _| {
            seen.add(chord);
            gtk::glib::Propagation::Stop
        });
        let trigger = gtk::ShortcutTrigger::parse_string(chord);
        shortcuts.add_shortcut(gtk::Shortcut::new(trigger, Some(action)));
    }
    let window = show(&gtk::Button::new());
    window.add_controller(shortcuts);
    chords.iter().for_each(|chord| press_key(&window, chord));
    assert_eq!(seen.take(), chords);
}

#[bind_core::test]
#[should_panic(expected = "\"ctrl+s\" is not a key")]
fn an_unknown_key_is_refused() {
    press_key(&show(&gtk::Entry::new()), "ctrl+s");
}

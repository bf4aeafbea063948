//! A handler that rewrites the text being typed.

use crate::heard::Heard;
use crate::text::set_text;
use bind_core::{
    prelude::*,
    testing::{press_key, show, take_logs, type_text, wait_until},
};
use gtk::{glib, prelude::*};
use std::time::Duration;

#[bind_all(inline = r#"<interface>
  <object class="GtkBox">
    <property name="orientation">vertical</property>
    <child><object class="GtkEntry" id="entry"/></child>
    <child><object class="GtkTextView" id="text_view">
      <property name="height-request">40</property>
    </object></child>
    <child><object class="GtkEntry" id="async_entry"/></child>
    <child><object class="GtkTextView" id="async_text_view">
      <property name="height-request">40</property>
    </object></child>
    <child><object class="GtkEntry" id="on_changed"/></child>
    <child><object class="GtkEntry" id="on_notify"/></child>
    <child><object class="GtkEntry" id="growing_entry"/></child>
    <child><object class="GtkTextView" id="growing_text_view">
      <property name="height-request">40</property>
    </object></child>
    <child><object class="GtkEntry" id="digits"/></child>
    <child><object class="GtkListBox">
      <child><object class="AdwEntryRow" id="entry_row"/></child>
      <child><object class="AdwEntryRow" id="async_entry_row"/></child>
    </object></child>
  </object>
</interface>"#)]
struct Kinds {
    heard: Heard,
}

#[handlers]
impl Kinds {
    #[on_text_changed(entry, entry_row, text_view)]
    fn shout(&self, editor: &gtk::Widget, text: &str) {
        set_text(editor, &text.to_uppercase());
        self.heard.note(text);
    }

    #[on_text_changed(async_entry, async_entry_row, async_text_view)]
    async fn shout_later(&self, editor: &gtk::Widget, text: &str) {
        glib::timeout_future(Duration::from_millis(1)).await;
        self.shout(editor, text);
    }

    #[on(on_changed, changed)]
    #[on(on_notify, "notify::text")]
    fn shout_on_signal(&self, entry: &gtk::Entry) {
        self.shout(entry.upcast_ref(), &entry.text());
    }

    #[on_text_changed(growing_entry, growing_text_view)]
    fn spell_out(&self, editor: &gtk::Widget, text: &str) {
        set_text(editor, &text.replace('&', "and"));
        self.heard.note(text);
    }

    #[on_text_changed(digits)]
    fn keep_digits(&self, text: &str) {
        self.digits
            .set_text(&text.replace(|it: char| !it.is_ascii_digit(), ""));
    }
}

/// Types each key once the handler has finished with the last, and gives the texts that it got.
fn type_slowly(editor: &impl IsA<gtk::Widget>, keys: &str, heard: &Heard) -> Vec<String> {
    let mut calls = Vec::new();
    for key in keys.chars() {
        let before = calls.len();
        type_text(editor, &key.to_string());
        wait_until(|| {
            calls.extend(heard.take());
            calls.len() > before
        });
    }
    heard.nothing();
    calls
}

fn text_of(editor: &impl IsA<gtk::Widget>) -> String {
    match editor.as_ref().downcast_ref::<gtk::TextView>() {
        Some(view) => view.buffer().property("text"),
        None => editor.property("text"),
    }
}

for_each_id!(Kinds, typing_abc_gives_capitals: entry, entry_row, text_view, async_entry, async_entry_row, async_text_view, on_changed, on_notify);
fn typing_abc_gives_capitals(editor: &impl IsA<gtk::Widget>, heard: &Heard) {
    assert_eq!(type_slowly(editor, "abc", heard), ["a", "Ab", "ABc"]);
    assert_eq!(text_of(editor), "ABC");
    press_key(editor, "Left");
    assert_eq!(type_slowly(editor, "xy", heard), ["ABxC", "ABXyC"]);
    assert_eq!(text_of(editor), "ABXYC");
}

// Newer GTKs warn of a text that is set in the middle of a key press, as `changed` is.
for_each_id!(Kinds, gtk_has_no_complaint: entry, entry_row, text_view);
fn gtk_has_no_complaint(editor: &impl IsA<gtk::Widget>, heard: &Heard) {
    type_slowly(editor, "ab", heard);
    assert_eq!(take_logs(), []);
}

for_each_id!(Kinds, the_caret_follows_a_longer_text: growing_entry, growing_text_view);
fn the_caret_follows_a_longer_text(editor: &impl IsA<gtk::Widget>, heard: &Heard) {
    type_slowly(editor, "1!", heard);
    press_key(editor, "Left");
    type_slowly(editor, "&2", heard);
    assert_eq!(text_of(editor), "1and2!");
}

#[bind_core::test]
fn the_caret_stays_when_a_key_is_refused() {
    let view = Kinds::inflate();
    show(view.root());
    type_text(&view.digits, "x14");
    press_key(&view.digits, "Left");
    type_text(&view.digits, "x2xx3");
    assert_eq!(view.digits.text(), "1234");
}

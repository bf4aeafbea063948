//! `on_text_changed` reports settled text.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{click, press_key, run_for, show, type_text},
};
use gtk::prelude::*;

#[bind_all(inline = r#"<interface>
  <object class="GtkBox">
    <property name="orientation">vertical</property>
    <child><object class="GtkEntry" id="entry"/></child>
    <child><object class="GtkSearchEntry" id="search"/></child>
    <child><object class="GtkPasswordEntry" id="password"/></child>
    <child><object class="GtkText" id="text"/></child>
    <child><object class="GtkSpinButton" id="spin">
      <property name="adjustment"><object class="GtkAdjustment">
        <property name="upper">1000</property>
      </object></property>
    </object></child>
    <child><object class="GtkEditableLabel" id="label"/></child>
    <child><object class="GtkTextView" id="text_view">
      <property name="height-request">40</property>
    </object></child>
    <child><object class="GtkListBox">
      <child><object class="AdwEntryRow" id="entry_row"/></child>
      <child><object class="AdwPasswordEntryRow" id="password_row"/></child>
    </object></child>
  </object>
</interface>"#)]
struct Kinds {
    heard: Heard,
}

#[handlers]
impl Kinds {
    #[on_text_changed(
        entry,
        search,
        password,
        text,
        spin,
        label,
        text_view,
        entry_row,
        password_row
    )]
    fn changed(&self, text: &str) {
        self.heard.note(text);
    }
}

pub fn set_text(editor: &impl IsA<gtk::Widget>, text: &str) {
    match editor.as_ref().downcast_ref::<gtk::TextView>() {
        Some(view) => view.buffer().set_text(text),
        None => editor
            .dynamic_cast_ref::<gtk::Editable>()
            .unwrap()
            .set_text(text),
    }
}

for_each_id!(Kinds, each_key_is_one_call: entry, search, password, text, spin, label, text_view, entry_row, password_row);
fn each_key_is_one_call(editor: &impl IsA<gtk::Widget>, heard: &Heard) {
    if let Some(label) = editor.as_ref().downcast_ref::<gtk::EditableLabel>() {
        label.start_editing();
    }
    press_key(editor, "<Control>a");
    type_text(editor, "12");
    heard.exactly(&["1", "12"]);
    press_key(editor, "<Shift>Left");
    type_text(editor, "3");
    heard.exactly(&["13"]);
    press_key(editor, "<Control>a");
    press_key(editor, "BackSpace");
    heard.exactly(&[""]);
    // GTK 4.8 starts a timer when such a label loses the focus, and lets that outlive the label.
    if let Some(label) = editor.as_ref().downcast_ref::<gtk::EditableLabel>() {
        label.stop_editing(true);
        editor.root().unwrap().set_focus(gtk::Widget::NONE);
        run_for(std::time::Duration::from_millis(200));
    }
}

for_each_id!(Kinds, setting_the_text_is_one_call: entry, search, password, text, spin, label, text_view, entry_row, password_row);
fn setting_the_text_is_one_call(editor: &impl IsA<gtk::Widget>, heard: &Heard) {
    for (text, calls) in [("1", &["1"][..]), ("2", &["2"]), ("2", &[]), ("", &[""])] {
        set_text(editor, text);
        heard.exactly(calls);
    }
}

#[bind_core::test]
fn text_that_code_gives_an_entry_is_reported_at_once() {
    let view = Kinds::inflate();
    show(view.root());
    click(&view.entry);
    view.entry.set_text("one");
    view.entry.set_property("text", "two");
    assert_eq!(view.heard.take(), ["one", "two"]);
}

#[bind_core::test]
fn a_new_buffer_is_followed_and_the_old_one_left() {
    let view = Kinds::inflate();
    let (old, new) = (
        view.text_view.buffer(),
        gtk::TextBuffer::builder().text("new").build(),
    );
    view.text_view.set_buffer(Some(&new));
    view.heard.exactly(&["new"]);
    old.set_text("old");
    new.set_text("newer");
    view.heard.exactly(&["newer"]);
    view.entry.set_buffer(&gtk::EntryBuffer::new(Some("other")));
    view.heard.exactly(&["other"]);
}

#[bind_core::test]
fn a_quiet_change_is_not_reported_later() {
    let view = Kinds::inflate();
    view.quietly(|| {
        set_text(&view.text_view, "quiet");
        view.entry.set_text("quiet");
        view.entry.set_text("");
    });
    view.heard.nothing();
}

#[cfg(feature = "newest")]
mod newest {
    use super::*;

    #[bind_all("tests/events/newest_rows.ui")]
    struct Rows {
        heard: Heard,
    }

    #[handlers]
    impl Rows {
        #[on_text_changed(spin_row)]
        fn changed(&self, text: &str) {
            self.heard.note(text);
        }
    }

    for_each_id!(Rows, each_key_is_one_call: spin_row);
}

//! `on_editor_action`.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{press_key, show, type_text},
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
        <property name="upper">100</property>
      </object></property>
    </object></child>
    <child><object class="GtkListBox">
      <child><object class="AdwEntryRow" id="entry_row"/></child>
      <child><object class="AdwEntryRow" id="applying_row">
        <property name="show-apply-button">true</property>
      </object></child>
      <child><object class="AdwPasswordEntryRow" id="password_row"/></child>
    </object></child>
  </object>
</interface>"#)]
struct Kinds {
    heard: Heard,
}

#[handlers]
impl Kinds {
    #[on_editor_action(
        entry,
        search,
        password,
        text,
        spin,
        entry_row,
        applying_row,
        password_row
    )]
    fn entered(&self, text: &str) {
        self.heard.note(text);
    }
}

for_each_id!(Kinds, each_enter_is_one_call: entry, search, password, text, spin, entry_row, applying_row, password_row);
fn each_enter_is_one_call(entry: &impl IsA<gtk::Widget>, heard: &Heard) {
    press_key(entry, "<Control>a");
    type_text(entry, "42");
    heard.nothing();
    for _ in 0..2 {
        type_text(entry, "\n");
        heard.exactly(&["42"]);
    }
}

#[bind_core::test]
fn a_spin_button_has_corrected_its_text_by_then() {
    let view = Kinds::inflate();
    show(view.root());
    type_text(&view.spin, "250\n");
    view.heard.exactly(&["100"]);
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
        #[on_editor_action(spin_row)]
        fn entered(&self, text: &str) {
            self.heard.note(text);
        }
    }

    for_each_id!(Rows, each_enter_is_one_call: spin_row);
}

//! `on_focus_change`.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{click, click_at, press_key, show},
};
use gtk::prelude::*;

#[bind_all(inline = r#"<interface>
  <object class="GtkBox">
    <property name="orientation">vertical</property>
    <child><object class="GtkEntry" id="elsewhere"/></child>
    <child><object class="GtkEntry" id="entry"/></child>
    <child><object class="GtkSpinButton" id="spin"/></child>
    <child><object class="GtkTextView" id="text_view">
      <property name="height-request">40</property>
    </object></child>
    <child><object class="GtkButton" id="button"/></child>
    <child><object class="GtkListBox">
      <child><object class="AdwEntryRow" id="entry_row"/></child>
    </object></child>
    <child><object class="GtkBox" id="pair">
      <child><object class="GtkEntry" id="first"/></child>
      <child><object class="GtkEntry" id="second"/></child>
    </object></child>
  </object>
</interface>"#)]
struct Kinds {
    heard: Heard,
}

#[handlers]
impl Kinds {
    #[on_focus_change(entry, spin, text_view, button, entry_row, pair)]
    fn moved(&self, focused: bool) {
        self.heard.note(focused);
    }
}

for_each_id!(Kinds, the_focus_comes_and_goes_once: entry, spin, text_view, button, entry_row, pair);
fn the_focus_comes_and_goes_once(widget: &impl IsA<gtk::Widget>, heard: &Heard) {
    let window = widget.root().and_downcast::<gtk::Window>().unwrap();
    let elsewhere = window.child().unwrap().first_child().unwrap();
    click_at(widget, 20.0, 15.0);
    heard.exactly(&["true"]);
    click(&elsewhere);
    heard.exactly(&["false"]);
}

#[bind_core::test]
fn moving_between_inner_widgets_is_no_change() {
    let view = Kinds::inflate();
    let window = show(view.root());
    click(&view.first);
    press_key(&window, "Tab");
    assert!(view.second.focus_child().is_some());
    view.heard.exactly(&["true"]);
    press_key(&window, "Tab");
    view.heard.exactly(&["false"]);
}

//! Which objects a handler is for, and which parameters it takes.

use crate::heard::Heard;
use bind_core::prelude::*;
use gtk::prelude::*;
use gtk::{CheckButton, Entry as Field};

type Flag = bool;
type Control = gtk::Widget;

#[bind_all(inline = r#"<interface>
  <object class="GtkButton">
    <child><object class="GtkBox">
      <child><object class="GtkCheckButton" id="left-box"><property name="label">Left</property></object></child>
      <child><object class="GtkCheckButton" id="right"><property name="label">Right</property></object></child>
      <child><object class="GtkEntry" id="entry"/></child>
      <child><object class="GtkStack" id="stack">
        <child><object class="GtkLabel"/></child>
        <child><object class="GtkLabel" id="second"/></child>
      </object></child>
      <child><object class="GtkToggleButton" id="toggle"/></child>
    </object></child>
  </object>
</interface>"#)]
struct Form {
    heard: Heard,
}

#[handlers]
impl Form {
    #[on_click]
    fn root_clicked(&self, _: &gtk::Button) {
        self.heard.note("root");
    }

    #[on_checked_changed(left_box, "right", absent, optional)]
    fn either(&self, button: &CheckButton, active: Flag) {
        self.heard
            .note(format!("{} {active}", button.label().unwrap()));
    }

    #[on_text_changed(entry)]
    fn with_nothing(&self) {
        self.heard.note("nothing");
    }

    #[on_text_changed(entry)]
    fn with_alias(&self, entry: &Field) {
        self.heard.note(entry.text_length());
    }

    #[on_text_changed(entry)]
    fn with_interface(&self, entry: &gtk::Editable) {
        self.heard.note(entry.text());
    }

    #[on_text_changed(entry)]
    fn by_value(&self, entry: Field, text: String) {
        self.heard.note(text + Control::from(entry).type_().name());
    }

    #[on_text_changed(entry)]
    fn with_handle(view: &View<Self>, control: &Control, text: gtk::glib::GString) {
        assert_eq!(control, &view.entry);
        view.heard.note(String::from(text));
    }

    #[on_page_change(stack)]
    fn last_only(&self, name: Option<String>) {
        self.heard.note(name.unwrap_or_default());
    }

    #[on_page_change(stack)]
    fn first_two(&self, _: &gtk::Stack, position: u32) {
        self.heard.note(position);
    }

    #[cfg(any())]
    #[on_checked_changed(toggle)]
    fn toggled(&self, missing: NoSuchType) {
        self.heard.note("compiled out");
    }

    #[cfg(test)]
    #[on_checked_changed(toggle)]
    fn toggled(&self) {
        self.heard.note("compiled in");
    }
}

#[bind_core::test]
fn no_id_means_the_root() {
    let view = Form::inflate();
    view.root().emit_clicked();
    view.heard.exactly(&["root"]);
}

#[bind_core::test]
fn one_method_serves_several_ids_of_which_some_are_absent() {
    let view = Form::inflate();
    view.right.set_active(true);
    view.left_box.set_active(true);
    view.heard.exactly(&["Right true", "Left true"]);
}

#[bind_core::test]
fn the_emitter_and_the_text_come_in_any_spelling() {
    let view = Form::inflate();
    view.entry.set_text("x");
    view.heard.exactly(&["nothing", "1", "x", "xGtkEntry", "x"]);
}

#[bind_core::test]
fn any_values_can_be_left_out() {
    let view = Form::inflate();
    view.stack.page(&view.second).set_name("second");
    view.stack.set_visible_child(&view.second);
    view.heard.exactly(&["second", "1"]);
}

#[bind_core::test]
fn cfg_chooses_between_handlers() {
    let view = Form::inflate();
    view.toggle.set_active(true);
    view.heard.exactly(&["compiled in"]);
}

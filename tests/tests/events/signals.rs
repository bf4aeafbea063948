//! `#[on]`: properties, details and order.

use crate::heard::Heard;
use adw::prelude::*;
use bind_core::prelude::*;
use gtk::{gio, glib};

#[bind_all(inline = r#"<interface>
  <object class="GSimpleActionGroup" id="group"/>
  <object class="GtkTextBuffer" id="buffer"/>
  <object class="GtkBox">
    <child><object class="GtkLabel" id="label"/></child>
    <child><object class="GtkListBox" id="list">
      <child><object class="GtkLabel"/></child>
    </object></child>
  </object>
</interface>"#)]
struct Watcher {
    heard: Heard,
}

#[handlers]
impl Watcher {
    #[on(label, "notify::width_chars")]
    #[on(label, "notify::max-width-chars")]
    fn resized(&self, property: &glib::ParamSpec) {
        self.heard.note(property.name());
    }

    #[on(list, notify)]
    fn any_property(&self, property: &glib::ParamSpec) {
        self.heard.note(property.name());
    }

    #[on(group, "action-added::save_all")]
    fn added(&self, name: &str) {
        self.heard.note(name);
    }

    #[on(buffer, insert_text, after)]
    fn inserted(&self, buffer: &gtk::TextBuffer) {
        self.heard.note(format!("after {}", buffer.char_count()));
    }

    #[on(buffer, "insert-text")]
    fn inserting(&self, buffer: &gtk::TextBuffer) {
        self.heard.note(format!("before {}", buffer.char_count()));
    }

    #[on(list, row_selected)]
    fn selected(&self, row: Option<&gtk::ListBoxRow>) {
        self.heard
            .note(format!("{:?}", row.map(ListBoxRowExt::index)));
    }

    #[on(destroy)]
    fn destroyed(&self) {
        self.heard.note("destroyed");
    }
}

#[bind_core::test]
fn notify_is_for_one_property_or_for_all() {
    let view = Watcher::inflate();
    view.label.set_wrap(true);
    view.label.set_width_chars(3);
    view.label.set_max_width_chars(4);
    view.list.set_margin_top(1);
    view.list.set_margin_top(2);
    view.heard
        .exactly(&["width-chars", "max-width-chars", "margin-top", "margin-top"]);
}

#[bind_core::test]
fn any_other_detail_is_taken_as_written() {
    let view = Watcher::inflate();
    for name in ["open", "save_all"] {
        view.group.add_action(&gio::SimpleAction::new(name, None));
    }
    view.heard.exactly(&["save_all"]);
}

#[bind_core::test]
fn after_runs_once_the_default_handler_has() {
    let view = Watcher::inflate();
    view.buffer.set_text("abc");
    view.heard.exactly(&["before 0", "after 3"]);
}

#[bind_core::test]
fn a_null_object_is_none() {
    let view = Watcher::inflate();
    view.list.select_row(view.list.row_at_index(0).as_ref());
    view.list.select_row(gtk::ListBoxRow::NONE);
    view.heard.exactly(&["Some(0)", "None"]);
}

#[bind_core::test]
fn the_root_reports_its_own_end() {
    let heard = Watcher::inflate().heard.clone();
    // Being unparented is a change of a property like any other.
    heard.exactly(&["parent", "destroyed"]);
}

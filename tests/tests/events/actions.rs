//! `on_action` in a window's and in other groups.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{click, find_label, press_key, show},
};
use gtk::{gio, glib, prelude::*};

#[derive(glib::Variant)]
struct Place {
    line: u32,
    file: String,
}

#[bind_all(inline = r#"<interface>
  <menu id="menu"><item>
  <attribute name="label">Save</attribute><attribute name="action">win.save</attribute>
  </item></menu>
  <object class="GtkApplicationWindow">
    <child><object class="GtkBox" id="column">
      <property name="orientation">vertical</property>
      <child><object class="GtkEntry" id="entry"/></child>
      <child><object class="GtkButton" id="undo_button">
        <property name="action-name">win.undo</property>
      </object></child>
      <child><object class="GtkToggleButton" id="bold_button">
        <property name="action-name">text.bold</property>
      </object></child>
      <child><object class="GtkCheckButton" id="left">
        <property name="action-name">text.align</property>
        <property name="action-target">'left'</property>
      </object></child>
      <child><object class="GtkCheckButton" id="right">
        <property name="action-name">text.align</property>
        <property name="action-target">'right'</property>
      </object></child>
      <child><object class="GtkMenuButton" id="menu_button">
        <property name="menu-model">menu</property>
      </object></child>
    </object></child>
  </object>
</interface>"#)]
struct Editor {
    #[bind_action("win.undo")]
    undo: gio::SimpleAction,
    #[bind_action("text.align")]
    align: gio::SimpleAction,
    heard: Heard,
}

#[handlers]
impl Editor {
    #[on_action("win.save", shortcut = "<Control>s", shortcut = "F2")]
    fn save(&self) {
        self.heard.note("save");
    }

    #[on_action("win.undo", shortcut = "<Control>z", enabled = false)]
    fn undo(&self, action: &gio::SimpleAction) {
        self.heard.note("undo");
        action.set_enabled(false);
    }

    #[on_action("win.open")]
    fn open(&self, path: &str) {
        self.heard.note(path);
    }

    #[on_action("win.zoom")]
    fn zoom(&self, (x, y): (i32, f64)) {
        self.heard.note(format!("{x} {y}"));
    }

    #[on_action("win.go")]
    fn go(&self, Place { line, file }: Place) {
        self.heard.note(format!("{file}:{line}"));
    }

    #[on_action("win.tag")]
    fn tag(&self, tags: &[String]) {
        self.heard.note(tags.join("+"));
    }

    #[on_action("text.bold", state = false, shortcut = "<Control>b")]
    fn bold(&self, on: bool) {
        self.heard.note(on);
    }

    #[on_action("text.align", state = "left")]
    fn align(&self, side: &str) {
        self.heard.note(side);
    }
}

#[bind_core::test]
fn a_parameter_is_any_variant_type() {
    let view = Editor::inflate();
    let place = Place {
        line: 3,
        file: "a.txt".into(),
    };
    for (name, parameter) in [
        ("win.open", "b.txt".to_variant()),
        ("win.zoom", (1, 0.5).to_variant()),
        ("win.go", place.to_variant()),
        ("win.tag", ["x", "y"].to_variant()),
    ] {
        view.entry.activate_action(name, Some(&parameter)).unwrap();
    }
    view.heard.exactly(&["b.txt", "1 0.5", "a.txt:3", "x+y"]);
}

#[bind_core::test]
fn a_bool_state_toggles() {
    let view = Editor::inflate();
    let window = show(view.root());
    click(&view.bold_button);
    assert!(view.bold_button.is_active());
    press_key(&window, "<Control>b");
    assert!(!view.bold_button.is_active());
    view.heard.exactly(&["true", "false"]);
}

#[bind_core::test]
fn any_other_state_is_a_choice() {
    let view = Editor::inflate();
    show(view.root());
    assert!(view.left.is_active());
    click(&view.right);
    click(&view.right);
    view.heard.exactly(&["right"]);
    assert!(view.right.is_active() && !view.left.is_active());
    view.quietly(|| view.align.change_state(&"left".to_variant()));
    assert!(view.left.is_active());
    view.heard.nothing();
}

#[bind_core::test]
fn a_field_enables_the_action() {
    let view = Editor::inflate();
    let window = show(view.root());
    assert!(!view.undo_button.is_sensitive());
    press_key(&window, "<Control>z");
    view.heard.nothing();
    view.undo.set_enabled(true);
    click(&view.undo_button);
    view.heard.exactly(&["undo"]);
    assert!(!view.undo_button.is_sensitive());
}

#[bind_core::test]
fn each_shortcut_works_wherever_the_focus_is() {
    let view = Editor::inflate();
    show(view.root());
    view.undo.set_enabled(true);
    for keys in ["<Control>s", "F2"] {
        press_key(&view.entry, keys);
    }
    // An entry has an undo of its own.
    press_key(&view.bold_button, "<Control>z");
    view.heard.exactly(&["save", "save", "undo"]);
}

#[bind_core::test]
fn a_menu_shows_the_first_shortcut() {
    let view = Editor::inflate();
    show(view.root());
    click(&view.menu_button);
    click(&find_label(&view.menu_button, "Ctrl+S"));
    view.heard.exactly(&["save"]);
}

#[bind_core::test]
fn the_window_keeps_its_other_actions_and_loses_the_views_at_unbind() {
    let view = Editor::inflate();
    let (window, heard) = (view.root().clone(), view.heard.clone());
    window.add_action(&gio::SimpleAction::new("other", None));
    show(&window);
    assert!(window.has_action("save") && view.entry.activate_action("win.other", None).is_ok());
    let entry = view.entry.clone();
    view.unbind();
    assert_eq!(window.list_actions(), ["other"]);
    assert!(entry.activate_action("text.bold", None).is_err());
    press_key(&window, "<Control>s");
    heard.nothing();
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkEntry"/></interface>"#)]
struct SearchField {
    heard: Heard,
}

#[handlers]
impl SearchField {
    #[on_action("win.next", shortcut = "<Control>g")]
    fn next(&self) {
        self.heard.note("next");
    }
}

#[bind_core::test]
fn a_child_views_actions_do_not_hide_its_windows() {
    let (view, child) = (Editor::inflate(), SearchField::inflate());
    view.column.append(child.root());
    show(view.root());
    child.root().activate_action("win.save", None).unwrap();
    press_key(child.root(), "<Control>s");
    press_key(child.root(), "<Control>g");
    press_key(&view.entry, "<Control>g");
    view.heard.exactly(&["save", "save"]);
    child.heard.exactly(&["next"]);
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkWindow"/></interface>"#)]
struct PlainWindow {
    heard: Heard,
}

#[handlers]
impl PlainWindow {
    #[on_action("win.find", shortcut = "<Control><Shift>f")]
    fn find(&self) {
        self.heard.note("find");
    }
}

#[bind_core::test]
fn a_plain_window_gets_a_group() {
    let view = PlainWindow::inflate();
    press_key(&show(view.root()), "<Control><Shift>f");
    view.heard.exactly(&["find"]);
}

//! What a handler returns to its signal. `()` means "go on".

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{expect_critical, expect_warning, press, run_for, show, type_text, wait_until},
};
use gtk::{gdk, glib, prelude::*};
use std::cell::Cell;

#[bind_all(inline = r#"<interface>
  <object class="GtkWindow">
    <child><object class="GtkBox">
      <property name="orientation">vertical</property>
      <child><object class="GtkEntry" id="entry">
        <child><object class="GtkEventControllerKey" id="keys">
          <property name="propagation-phase">capture</property>
        </object></child>
      </object></child>
      <child><object class="GtkEntry" id="picky">
        <child><object class="GtkEventControllerKey" id="picky_keys">
          <property name="propagation-phase">capture</property>
        </object></child>
      </object></child>
      <child><object class="GtkLabel" id="source">
        <property name="label">Source</property>
        <child><object class="GtkDragSource" id="drag"/></child>
      </object></child>
      <child><object class="GtkLabel" id="target">
        <property name="label">Target</property>
        <child><object class="GtkDropTarget" id="drop"><property name="actions">copy</property></object></child>
      </object></child>
      <child><object class="GtkSwitch" id="switch"/></child>
    </object></child>
  </object>
</interface>"#)]
struct Editor {
    heard: Heard,
    unsaved: Cell<bool>,
}

type Checked<T> = Result<T, &'static str>;

#[handlers]
impl Editor {
    #[on(close_request)]
    fn remember_size(&self) {
        self.heard.note("closing");
    }

    #[on(close_request)]
    fn ask_first(&self) -> Checked<glib::Propagation> {
        if self.entry.text() == "fail" {
            return Err("cannot ask");
        }
        Ok(self.unsaved.get().into())
    }

    #[on(keys, key_pressed)]
    fn watch(&self, key: gdk::Key, modifiers: gdk::ModifierType) {
        self.heard.note(gtk::accelerator_name(key, modifiers));
    }

    #[on(picky_keys, key_pressed)]
    fn swallow_x(&self, key: gdk::Key) -> glib::Propagation {
        self.heard.note("key");
        assert_ne!(key, gdk::Key::p, "a mistake in the handler");
        (key == gdk::Key::x).into()
    }

    #[on(drag, prepare)]
    fn offer(&self) -> Option<gdk::ContentProvider> {
        let text = Some(self.source.text()).filter(|it| !it.is_empty())?;
        Some(gdk::ContentProvider::for_value(&text.to_value()))
    }

    #[on(drop, accept)]
    #[on(drop, enter)]
    #[on(drop, motion)]
    fn hovering(&self) {
        self.heard.note("hovering");
    }

    #[on(drop, drop)]
    fn dropped(&self, value: &glib::Value) -> bool {
        value
            .get::<&str>()
            .inspect(|text| self.target.set_label(text))
            .is_ok()
    }

    #[on(switch, state_set)]
    fn switched(&self, on: bool) {
        self.heard.note(on);
    }
}

#[bind_core::test]
fn nothing_lets_the_window_close_and_stop_keeps_it() {
    let view = Editor::inflate();
    let window = show(view.root());
    view.unsaved.set(true);
    window.close();
    assert!(window.is_visible());
    view.unsaved.set(false);
    window.close();
    assert!(!window.is_visible());
    view.heard.exactly(&["closing", "closing"]);
}

#[bind_core::test]
fn an_error_goes_on() {
    let view = Editor::inflate();
    view.entry.set_text("fail");
    show(view.root()).close();
    assert!(!view.root().is_visible());
    expect_warning("Editor::ask_first failed: cannot ask");
}

#[bind_core::test]
fn nothing_lets_a_key_through_and_stop_swallows_it() {
    let view = Editor::inflate();
    show(view.root());
    type_text(&view.entry, "ax");
    view.heard.exactly(&["a", "x"]);
    type_text(&view.picky, "axb");
    assert_eq!([view.entry.text(), view.picky.text()], ["ax", "ab"]);
}

#[bind_core::test]
fn a_panic_goes_on() {
    let view = Editor::inflate();
    show(view.root());
    type_text(&view.picky, "p");
    expect_critical("Editor::swallow_x panicked");
    assert_eq!(view.picky.text(), "p");
}

#[bind_core::test]
fn nothing_lets_the_default_handler_run() {
    let view = Editor::inflate();
    view.switch.set_active(true);
    view.heard.exactly(&["true"]);
    assert!(view.switch.state());
}

#[bind_core::test]
fn nothing_is_no_refusal_where_the_first_answer_wins() {
    let view = Editor::inflate();
    view.drop.set_types(&[String::static_type()]);
    show(view.root());
    let pressed = press(&view.source);
    // Newer GTKs start no drag in the first moments of a press.
    run_for(std::time::Duration::from_millis(200));
    let dragging = pressed.move_by(30.0, 0.0).move_by(30.0, 0.0);
    dragging.move_to(&view.target).move_by(2.0, 0.0).release();
    wait_until(|| view.target.text() == "Source");
    assert!(view.heard.take().len() >= 3);
}

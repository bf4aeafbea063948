//! `on_touch`.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{click, press, show, type_text},
};
use gtk::{gdk, glib, prelude::*};

#[bind_all(inline = r#"<interface>
  <object class="GtkBox">
    <property name="orientation">vertical</property>
    <child><object class="GtkDrawingArea" id="canvas">
      <property name="content-height">40</property>
    </object></child>
    <child><object class="GtkButton" id="button"/></child>
    <child><object class="GtkEntry" id="entry"/></child>
    <child><object class="GtkToggleButton" id="guarded"/></child>
  </object>
</interface>"#)]
struct Kinds {
    heard: Heard,
}

#[handlers]
impl Kinds {
    #[on_touch(canvas, button, entry)]
    fn touched(&self, event: &gdk::Event) {
        self.heard.note(format!("{:?}", event.event_type()));
    }

    #[on_touch(guarded)]
    fn guard(&self) -> glib::Propagation {
        self.heard.note("stopped");
        glib::Propagation::Stop
    }
}

for_each_id!(Kinds, a_drag_arrives_step_by_step: canvas, button, entry);
fn a_drag_arrives_step_by_step(widget: &impl IsA<gtk::Widget>, heard: &Heard) {
    press(widget).move_by(5.0, 0.0).release();
    let mut events = heard.take();
    events.dedup();
    assert_eq!(
        events,
        [
            "MotionNotify",
            "ButtonPress",
            "MotionNotify",
            "ButtonRelease"
        ]
    );
}

#[bind_core::test]
fn keys_are_not_touches() {
    let view = Kinds::inflate();
    show(view.root());
    type_text(&view.entry, "a");
    view.heard.nothing();
}

#[bind_core::test]
fn an_event_can_be_kept_from_the_widget() {
    let view = Kinds::inflate();
    show(view.root());
    click(&view.guarded);
    assert!(!view.heard.take().is_empty());
    assert!(!view.guarded.is_active());
}

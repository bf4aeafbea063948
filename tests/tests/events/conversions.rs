//! Values that gtk4-rs types differently from how their signals pass them.
#![allow(deprecated, reason = "old classes have the oddest signals")]

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{show, type_text},
};
use gtk::{gdk, prelude::*};

#[bind_all(inline = r#"<interface>
  <object class="GtkTextBuffer" id="buffer"/>
  <object class="GtkCellRendererText" id="cell"/>
  <object class="GtkBox">
    <property name="orientation">vertical</property>
    <child><object class="GtkText" id="text"/></child>
    <child><object class="GtkInfoBar" id="bar"/></child>
    <child><object class="GtkSpinButton" id="spin">
      <property name="adjustment"><object class="GtkAdjustment">
        <property name="upper">255</property>
      </object></property>
    </object></child>
    <child><object class="GtkOverlay" id="overlay">
      <property name="height-request">80</property>
      <child type="overlay"><object class="GtkBox" id="badge"/></child>
    </object></child>
    <child><object class="GtkEntry" id="entry">
      <child><object class="GtkEventControllerLegacy" id="events">
        <property name="propagation-phase">capture</property>
      </object></child>
    </object></child>
  </object>
</interface>"#)]
struct Oddities {
    heard: Heard,
}

#[handlers]
impl Oddities {
    #[on(text, insert_text)]
    fn insert_in_front(&self, text: &str, position: &mut i32) {
        self.heard.note(format!("{text} at {position}"));
        *position = 0;
    }

    #[on(buffer, insert_text)]
    fn insert_at_start(&self, place: &mut gtk::TextIter, text: &str) {
        self.heard.note(format!("{text} at {}", place.offset()));
        place.set_offset(0);
    }

    #[on(bar, response)]
    fn responded(&self, response: gtk::ResponseType) {
        self.heard.note(format!("{response:?}"));
    }

    #[on(cell, edited)]
    fn edited(&self, path: gtk::TreePath, text: &str) {
        self.heard.note(format!("{:?} {text}", path.indices()));
    }

    #[on(spin, input)]
    fn read_hex(&self) -> Option<Result<f64, ()>> {
        let number = u8::from_str_radix(self.spin.text().strip_prefix('#')?, 16);
        Some(number.map(f64::from).map_err(drop))
    }

    #[on(overlay, get_child_position)]
    fn place(&self, _: &gtk::Overlay, child: &gtk::Widget) -> Option<gdk::Rectangle> {
        (*child == self.badge).then(|| gdk::Rectangle::new(1, 2, 30, 40))
    }

    #[on(events, event)]
    fn event(&self, event: &gdk::Event) {
        if let Some(key) = event.downcast_ref::<gdk::KeyEvent>() {
            self.heard.note(key.keyval().name().unwrap());
        }
    }
}

#[bind_core::test]
fn a_handler_changes_a_mutable_argument() {
    let view = Oddities::inflate();
    view.text.insert_text("a", &mut 0);
    view.text.insert_text("b", &mut 1);
    view.buffer.insert(&mut view.buffer.end_iter(), "a");
    view.buffer.insert(&mut view.buffer.end_iter(), "b");
    view.heard
        .exactly(&["a at 0", "b at 1", "a at 0", "b at 1"]);
    assert_eq!(
        [view.text.text(), view.buffer.property("text")],
        ["ba", "ba"]
    );
}

#[bind_core::test]
fn a_text_that_comes_with_a_length_ends_there() {
    let view = Oddities::inflate();
    view.text.emit_by_name::<()>(
        "insert-text",
        &[
            &"abc",
            &1,
            &std::ptr::from_mut(&mut 0).cast::<std::ffi::c_void>(),
        ],
    );
    view.buffer
        .emit_by_name::<()>("insert-text", &[&view.buffer.end_iter(), &"éa", &2]);
    view.heard.exactly(&["a at 0", "é at 0"]);
}

#[bind_core::test]
fn a_number_is_a_response_and_a_text_a_path() {
    let view = Oddities::inflate();
    view.bar.response(gtk::ResponseType::Apply);
    view.cell.emit_by_name::<()>("edited", &[&"1:2", &"new"]);
    view.heard.exactly(&["Apply", "[1, 2] new"]);
}

#[bind_core::test]
fn a_spin_button_takes_a_number_a_refusal_or_neither() {
    let view = Oddities::inflate();
    view.spin
        .set_update_policy(gtk::SpinButtonUpdatePolicy::IfValid);
    for (text, value) in [("#ff", 255), ("12", 12), ("#zz", 12)] {
        view.spin.set_text(text);
        view.spin.update();
        assert_eq!(view.spin.value_as_int(), value);
    }
}

#[bind_core::test]
fn an_overlay_takes_a_rectangle() {
    let view = Oddities::inflate();
    show(view.root());
    assert_eq!(view.badge.allocation(), gdk::Rectangle::new(1, 2, 30, 40));
}

#[bind_core::test]
fn an_event_is_passed_whole() {
    let view = Oddities::inflate();
    show(view.root());
    type_text(&view.entry, "q");
    view.heard.exactly(&["q", "q"]);
    assert_eq!(view.entry.text(), "q");
}

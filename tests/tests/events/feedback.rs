//! A signal's handler is not called for its own change, however late the signal comes.

use crate::heard::Heard;
use bind_core::prelude::*;
use gtk::{glib, prelude::*};

#[bind_all(inline = r#"<interface>
  <object class="GtkAdjustment" id="adjustment"><property name="upper">100</property></object>
  <object class="GtkBox">
    <child><object class="GtkEntry" id="entry"/></child>
    <child><object class="GtkLabel" id="label"/></child>
    <child><object class="GtkLabel" id="shared"/></child>
    <child><object class="GtkLabel" id="stopping"/></child>
    <child><object class="GtkScale" id="scale">
      <property name="adjustment"><object class="GtkAdjustment">
        <property name="upper">100</property>
      </object></property>
    </object></child>
    <child><object class="GtkSpinButton" id="spin">
      <property name="adjustment"><object class="GtkAdjustment">
        <property name="upper">100</property>
      </object></property>
    </object></child>
    <child><object class="GtkSpinButton" id="awaiting">
      <property name="adjustment"><object class="GtkAdjustment">
        <property name="upper">100</property>
      </object></property>
    </object></child>
    <child><object class="GtkToggleButton" id="toggle"/></child>
    <child><object class="GtkToggleButton" id="mirror"/></child>
  </object>
</interface>"#)]
struct Restless {
    heard: Heard,
}

#[handlers]
impl Restless {
    #[on(entry, "notify::text")]
    fn grow_text(&self, entry: &gtk::Entry) {
        self.heard.note(entry.text());
        entry.set_text(&format!("{}!", entry.text()));
    }

    #[on(label, shared, "notify::label")]
    fn grow_label(&self, label: &gtk::Label) {
        self.heard.note(label.label());
        label.set_label(&format!("{}!", label.label()));
    }

    #[on(shared, "notify::label")]
    fn watch_label(&self, label: &gtk::Label) {
        self.heard.note(format!("saw {}", label.label()));
    }

    #[on(stopping, "notify::label")]
    fn stop(&self, label: &gtk::Label) {
        self.heard.note(label.label());
        label.stop_signal_emission_by_name("notify::label");
    }

    #[on(adjustment, spin, value_changed)]
    fn step(&self, emitter: &glib::Object) {
        let value: f64 = emitter.property("value");
        self.heard.note(value);
        emitter.set_property("value", value + 1.0);
    }

    #[on(scale, value_changed)]
    fn step_scale(&self, scale: &gtk::Scale) {
        self.heard.note(scale.value());
        scale.set_value(scale.value() + 1.0);
    }

    #[on(awaiting, value_changed)]
    async fn step_later(&self, spin: &gtk::SpinButton) {
        std::future::ready(()).await;
        self.step(spin.upcast_ref());
    }

    #[on(toggle, mirror, toggled)]
    fn flip(&self, toggle: &gtk::ToggleButton) {
        self.heard.note(if *toggle == self.toggle {
            "toggle"
        } else {
            "mirror"
        });
        self.mirror.set_active(!self.mirror.is_active());
    }
}

#[bind_core::test]
fn a_property_of_the_emitter_or_of_its_inner_widget() {
    let view = Restless::inflate();
    for text in ["a", "b"] {
        view.entry.set_text(text);
        view.label.set_label(text);
        view.heard.exactly(&[text, text]);
    }
    assert_eq!([view.entry.text(), view.label.label()], ["b!", "b!"]);
}

#[bind_core::test]
fn the_value_of_an_adjustment_or_of_a_widget_that_has_one() {
    let view = Restless::inflate();
    for value in [5.0, 5.0, 9.0] {
        view.adjustment.set_value(value);
        view.scale.set_value(value);
        view.spin.set_value(value);
        view.awaiting.set_value(value);
        view.heard.exactly(&[value.to_string().as_str(); 4]);
    }
}

#[bind_core::test]
fn other_handlers_hear_of_the_change() {
    let view = Restless::inflate();
    view.shared.set_label("a");
    view.heard.exactly(&["a", "saw a!"]);
}

#[bind_core::test]
fn a_change_to_another_object_of_the_method_is_reported() {
    let view = Restless::inflate();
    view.toggle.set_active(true);
    view.heard.exactly(&["toggle", "mirror"]);
}

#[bind_core::test]
fn a_stopped_emission_does_not_cost_the_next() {
    let view = Restless::inflate();
    view.stopping.set_label("a");
    view.stopping.set_label("b");
    view.heard.exactly(&["a", "b"]);
}

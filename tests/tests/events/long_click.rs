//! `on_long_click`.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{click, long_press},
};
use gtk::prelude::*;

#[bind_all(inline = r#"<interface>
  <object class="GtkBox">
    <property name="orientation">vertical</property>
    <child><object class="GtkButton" id="button"/></child>
    <child><object class="GtkCheckButton" id="check"><property name="label">Check</property></object></child>
    <child><object class="GtkLabel" id="label"><property name="label">Label</property></object></child>
    <child><object class="GtkListBox">
      <child><object class="AdwActionRow" id="row"><property name="title">Row</property></object></child>
    </object></child>
  </object>
</interface>"#)]
struct Kinds {
    heard: Heard,
}

#[handlers]
impl Kinds {
    #[on_long_click(button, check, label, row)]
    fn held(&self, widget: &gtk::Widget, x: f64, y: f64) {
        let from_middle =
            (x - f64::from(widget.width()) / 2.0).hypot(y - f64::from(widget.height()) / 2.0);
        self.heard.note(if from_middle < 3.0 {
            "long, in the middle"
        } else {
            "long, elsewhere"
        });
    }

    #[on_click(button, check, label, row)]
    fn clicked(&self) {
        self.heard.note("click");
    }
}

for_each_id!(Kinds, a_press_is_either_long_or_a_click: button, check, label, row);
fn a_press_is_either_long_or_a_click(widget: &impl IsA<gtk::Widget>, heard: &Heard) {
    long_press(widget);
    heard.exactly(&["long, in the middle"]);
    click(widget);
    heard.exactly(&["click"]);
}

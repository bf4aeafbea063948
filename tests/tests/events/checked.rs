//! `on_checked_changed`.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{click, show},
};
use gtk::prelude::*;

#[bind_all(inline = r#"<interface>
  <object class="GtkBox">
    <property name="orientation">vertical</property>
    <child><object class="GtkCheckButton" id="check"/></child>
    <child><object class="GtkToggleButton" id="toggle"/></child>
    <child><object class="GtkSwitch" id="switch"/></child>
    <child><object class="GtkCheckButton" id="tea"><property name="active">true</property></object></child>
    <child><object class="GtkCheckButton" id="coffee"><property name="group">tea</property></object></child>
    <child><object class="GtkSwitch" id="stubborn"/></child>
  </object>
</interface>"#)]
struct Kinds {
    heard: Heard,
}

#[handlers]
impl Kinds {
    #[on_checked_changed(check, toggle, switch, tea, coffee)]
    fn changed(&self, active: bool) {
        self.heard.note(active);
    }

    #[on_checked_changed(stubborn)]
    fn refuse(&self, switch: &gtk::Switch, active: bool) {
        self.heard.note(active);
        switch.set_active(false);
    }
}

for_each_id!(Kinds, each_change_is_one_call: check, toggle, switch);
fn each_change_is_one_call(toggle: &impl IsA<gtk::Widget>, heard: &Heard) {
    click(toggle);
    heard.exactly(&["true"]);
    toggle.set_property("active", true);
    heard.nothing();
    toggle.set_property("active", false);
    heard.exactly(&["false"]);
}

#[bind_core::test]
fn both_radio_buttons_of_a_change_report() {
    let view = Kinds::inflate();
    show(view.root());
    click(&view.coffee);
    view.heard.exactly(&["false", "true"]);
}

#[bind_core::test]
fn a_handler_can_undo_the_change() {
    let view = Kinds::inflate();
    show(view.root());
    click(&view.stubborn);
    click(&view.stubborn);
    view.heard.exactly(&["true", "true"]);
    assert!(!view.stubborn.is_active());
}

#[bind_core::test]
fn a_quiet_change_is_not_reported_later() {
    let view = Kinds::inflate();
    view.quietly(|| view.check.set_active(true));
    view.check.set_active(false);
    view.heard.exactly(&["false"]);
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
        #[on_checked_changed(switch_row)]
        fn changed(&self, active: bool) {
            self.heard.note(active);
        }
    }

    for_each_id!(Rows, each_change_is_one_call: switch_row);
}

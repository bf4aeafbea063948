//! A switch row is one control, wherever it is clicked.
#![cfg(feature = "newest")]

use adw::prelude::*;
use bind_core::{prelude::*, testing::*};

use crate::heard::Heard;

#[bind_all(inline = r#"<interface><object class="GtkListBox">
  <property name="width-request">300</property>
  <child><object class="AdwSwitchRow" id="power"/></child>
</object></interface>"#)]
struct Settings {
    heard: Heard,
}

#[handlers]
impl Settings {
    #[on_click(power)]
    fn clicked(&self) {
        self.heard.note("click");
    }
}

#[bind_core::test]
fn a_click_on_the_row_or_on_its_switch_is_one_call() {
    let view = Settings::inflate();
    show(view.root());
    click(&view.power.activatable_widget().unwrap());
    view.heard.exactly(&["click"]);
    click(&view.power);
    view.heard.exactly(&["click"]);
}

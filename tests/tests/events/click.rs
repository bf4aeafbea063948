//! `on_click`.

use crate::heard::Heard;
use adw::prelude::*;
use bind_core::{
    prelude::*,
    testing::{
        click, click_at, expect_warning, press, press_key, secondary_click, show, wait_until,
    },
};

#[bind_all(inline = r#"<interface>
  <object class="GtkBox">
    <property name="orientation">vertical</property>
    <child><object class="GtkButton" id="button"/></child>
    <child><object class="GtkToggleButton" id="toggle"/></child>
    <child><object class="GtkCheckButton" id="check"><property name="label">Check</property></object></child>
    <child><object class="GtkMenuButton" id="menu_button">
      <property name="popover"><object class="GtkPopover">
        <property name="autohide">false</property>
      </object></property>
    </object></child>
    <child><object class="GtkScaleButton" id="scale_button"/></child>
    <child><object class="AdwSplitButton" id="split"><property name="label">Split</property></object></child>
    <child><object class="GtkLabel" id="label"><property name="label">Label</property></object></child>
    <child><object class="GtkImage" id="image">
      <property name="icon-name">image-missing</property>
    </object></child>
    <child><object class="GtkEntry" id="entry"/></child>
    <child><object class="GtkSwitch" id="switch"/></child>
    <child><object class="GtkBox" id="card">
      <property name="orientation">vertical</property>
      <child><object class="GtkLabel" id="card_text"><property name="label">Text</property></object></child>
      <child><object class="GtkButton" id="card_button"/></child>
      <child><object class="GtkLabel" id="card_link"><property name="label">Link</property></object></child>
    </object></child>
    <child><object class="GtkListBox">
      <child><object class="GtkListBoxRow" id="row">
        <child><object class="GtkLabel"><property name="label">Row</property></object></child>
      </object></child>
      <child><object class="AdwActionRow" id="action_row">
        <property name="title">Action</property>
        <child type="suffix"><object class="GtkButton" id="row_button"/></child>
      </object></child>
      <child><object class="AdwComboRow" id="combo_row">
        <property name="model"><object class="GtkStringList">
          <items><item>zero</item><item>one</item></items>
        </object></property>
      </object></child>
      <child><object class="AdwExpanderRow" id="expander_row">
        <property name="title">Expander</property>
        <child><object class="AdwActionRow" id="inner_row">
          <property name="title">Inner</property>
        </object></child>
      </object></child>
      <child><object class="AdwEntryRow" id="entry_row"><property name="title">Entry</property></object></child>
    </object></child>
    <child><object class="GtkFlowBox">
      <child><object class="GtkFlowBoxChild" id="tile">
        <child><object class="GtkLabel"><property name="label">Tile</property></object></child>
      </object></child>
    </object></child>
  </object>
</interface>"#)]
struct Kinds {
    heard: Heard,
}

#[handlers]
impl Kinds {
    #[on_click(
        button,
        toggle,
        check,
        menu_button,
        split,
        label,
        image,
        entry,
        switch,
        card
    )]
    #[on_click(
        row,
        action_row,
        combo_row,
        expander_row,
        entry_row,
        tile,
        scale_button
    )]
    fn clicked(&self) {
        self.heard.note("click");
    }

    #[on_click(card_link)]
    fn link_clicked(&self) {
        self.heard.note("link");
    }
}

for_each_id!(Kinds, each_primary_click_is_one_call: button, toggle, check, menu_button, split, label, image, entry, switch, row, action_row, combo_row, expander_row, entry_row, tile, scale_button);
fn each_primary_click_is_one_call(widget: &impl IsA<gtk::Widget>, heard: &Heard) {
    for _ in 0..2 {
        click_at(widget, 8.0, 8.0);
        heard.exactly(&["click"]);
        close_popup(widget);
    }
}

fn close_popup(widget: &impl IsA<gtk::Widget>) {
    if widget.as_ref().is::<adw::ComboRow>() || widget.as_ref().is::<gtk::ScaleButton>() {
        press_key(&widget.root().unwrap(), "Escape");
    }
}

for_each_id!(Kinds, the_keyboard_clicks: button, toggle, check, switch, menu_button, split, row, action_row, combo_row);
fn the_keyboard_clicks(widget: &impl IsA<gtk::Widget>, heard: &Heard) {
    press_key(widget, "space");
    let mut calls = Vec::new();
    // A button shows itself pressed for a moment first.
    wait_until(|| {
        calls = heard.take();
        !calls.is_empty()
    });
    assert_eq!(calls, ["click"]);
    heard.nothing();
}

for_each_id!(Kinds, an_abandoned_or_secondary_click_is_none: button, check, label, row, action_row);
fn an_abandoned_or_secondary_click_is_none(widget: &impl IsA<gtk::Widget>, heard: &Heard) {
    secondary_click(widget);
    press(widget).move_by(600.0, 0.0).release();
    heard.nothing();
}

#[bind_core::test]
fn a_click_waits_for_the_release() {
    let view = Kinds::inflate();
    show(view.root());
    let held = press(&view.label);
    view.heard.nothing();
    held.move_by(2.0, 0.0).release();
    view.heard.exactly(&["click"]);
}

#[bind_core::test]
fn a_click_on_something_inside_goes_to_the_innermost_taker() {
    let view = Kinds::inflate();
    show(view.root());
    click(&view.card_text);
    view.heard.exactly(&["click"]);
    click(&view.card_link);
    view.heard.exactly(&["link"]);
    click(&view.card_button);
    click(&view.row_button);
    view.expander_row.set_expanded(true);
    click(&view.inner_row);
    view.heard.nothing();
}

#[bind_core::test]
fn the_widget_still_does_its_own_work() {
    let view = Kinds::inflate();
    show(view.root());
    click(&view.check);
    click(&view.expander_row);
    assert!(view.check.is_active() && view.expander_row.is_expanded());
}

#[bind_core::test]
fn setting_a_check_button_is_no_click() {
    let view = Kinds::inflate();
    view.check.set_active(true);
    view.toggle.set_active(true);
    view.heard.nothing();
}

#[derive(BindView)]
#[layout(inline = r#"<interface>
  <object class="GtkBox">
    <child><object class="GtkButton" id="save"/></child>
    <child><object class="GtkButton" id="open"/></child>
  </object>
</interface>"#)]
#[on_click(save)]
#[on_click(open => browse)]
struct OnTheStruct {
    #[bind_views(save, open)]
    buttons: [gtk::Button; 2],
    heard: Heard,
}

impl OnTheStruct {
    fn save(&self) {
        self.heard.note("save");
    }

    fn browse(&self) -> Result<(), &'static str> {
        self.heard.note("browse");
        Err("no such folder")
    }
}

#[bind_core::test]
fn the_attribute_on_the_struct_calls_a_plain_method() {
    let view = OnTheStruct::inflate();
    show(view.root());
    view.buttons.iter().for_each(click);
    view.heard.exactly(&["save", "browse"]);
    expect_warning("OnTheStruct::browse failed: no such folder");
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
        #[on_click(button_row, switch_row)]
        fn clicked(&self) {
            self.heard.note("click");
        }
    }

    for_each_id!(Rows, each_primary_click_is_one_call: button_row, switch_row);
}

//! `#[handler]` for a layout's `<closure>`.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{find_label, show, take_logs},
};
use gtk::prelude::*;

#[bind_all(inline = r#"<interface>
  <object class="GtkBox">
    <property name="orientation">vertical</property>
    <child><object class="GtkLabel" id="total">
      <binding name="label"><closure type="gchararray" function="describe">
      <lookup name="value">count</lookup>
      <constant type="gchararray">of</constant>
      </closure></binding>
    </object></child>
    <child><object class="GtkLabel" id="unit"><property name="label">eggs</property></object></child>
    <child><object class="GtkSpinButton" id="count">
      <property name="adjustment"><object class="GtkAdjustment">
        <property name="upper">100</property>
        <property name="value">3</property>
      </object></property>
    </object></child>
    <child><object class="GtkLabel" id="hint">
      <binding name="tooltip-text"><closure type="gchararray" function="shout">
      <lookup name="tooltip-text">unit</lookup>
      </closure></binding>
      <binding name="visible"><closure type="gboolean" function="is_set">
      <lookup name="mnemonic-widget">unit</lookup>
      </closure></binding>
      <binding name="mnemonic-widget"><closure type="GtkWidget" function="search"/></binding>
      <binding name="width-chars"><closure type="gint" function="parse">
      <lookup name="text">width</lookup>
      </closure></binding>
    </object></child>
    <child><object class="GtkEntry" id="width"><property name="text">4</property></object></child>
    <child><object class="GtkListView" id="list">
      <property name="model"><object class="GtkNoSelection">
        <property name="model"><object class="GtkStringList">
          <items><item>zero</item><item>one</item></items>
        </object></property>
      </object></property>
      <property name="factory"><object class="GtkBuilderListItemFactory">
        <property name="bytes"><![CDATA[<interface><template class="GtkListItem">
        <property name="child"><object class="GtkLabel">
        <binding name="label"><closure type="gchararray" function="word_of">
        <lookup name="item">GtkListItem</lookup>
        </closure></binding>
        </object></property>
        </template></interface>]]></property>
      </object></property>
    </object></child>
  </object>
</interface>"#)]
struct Basket {
    heard: Heard,
}

type SearchResult = gtk::Entry;

#[handlers]
impl Basket {
    #[handler]
    fn search(&self) -> SearchResult {
        self.width.clone()
    }

    #[handler]
    fn describe(&self, count: f64, joint: &str) -> String {
        format!("{count} {joint} {}", self.unit.label())
    }

    #[handler]
    fn shout(&self, text: Option<&str>) -> Option<String> {
        Some(text?.to_uppercase() + &self.unit.label())
    }

    #[handler]
    fn is_set(&self, widget: Option<&gtk::Widget>) -> bool {
        widget == Some(self.count.upcast_ref())
    }

    #[handler]
    fn parse(&self, text: &str) -> Result<i32, std::num::ParseIntError> {
        self.heard.note(text);
        text.parse()
    }

    #[handler]
    fn word_of(&self, item: &gtk::StringObject) -> String {
        format!("{} {}", item.string(), self.unit.label())
    }

    #[on_error]
    fn failed(&self, _: &str, handler: &str) {
        self.heard.note(handler);
    }
}

#[bind_core::test]
fn fields_are_bound_from_the_first_call() {
    let view = Basket::inflate();
    assert_eq!(view.total.label(), "3 of eggs");
    view.count.set_value(4.0);
    assert_eq!(view.total.label(), "4 of eggs");
}

#[bind_core::test]
fn a_value_may_have_a_name_that_ends_in_result() {
    let view = Basket::inflate();
    assert_eq!(view.hint.mnemonic_widget().unwrap(), view.width);
}

#[bind_core::test]
fn a_quiet_view_still_gives_values() {
    let view = Basket::inflate();
    view.quietly(|| view.count.set_value(5.0));
    assert_eq!(view.total.label(), "5 of eggs");
}

#[bind_core::test]
fn null_is_none_both_ways() {
    let view = Basket::inflate();
    assert_eq!(
        (view.hint.tooltip_text(), view.hint.get_visible()),
        (None, false)
    );
    view.unit.set_tooltip_text(Some("fresh"));
    view.unit.set_mnemonic_widget(Some(&view.count));
    assert_eq!(
        (view.hint.tooltip_text(), view.hint.get_visible()),
        (Some("FRESHeggs".into()), true)
    );
}

#[bind_core::test]
fn an_error_is_reported_and_gives_the_zero_of_the_type() {
    let view = Basket::inflate();
    assert_eq!(view.hint.width_chars(), 4);
    view.heard.take();
    view.width.set_text("x");
    view.heard.exactly(&["x", "Basket::parse"]);
    assert_eq!(view.hint.width_chars(), 0);
}

#[bind_core::test]
fn a_row_is_asked_only_while_it_has_an_item() {
    let view = Basket::inflate();
    show(view.root());
    assert!(find_label(&view.list, "one eggs").is_mapped());
    view.list.set_model(gtk::SelectionModel::NONE);
    assert_eq!(take_logs(), []);
}

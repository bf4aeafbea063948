//! `on_item_click` and `on_item_long_click`.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{
        click, double_click, find_label, long_press, press, press_key, secondary_click, settle,
        show,
    },
};
use gtk::prelude::*;

#[bind_all(inline = r#"<interface>
  <object class="GtkBox">
    <property name="orientation">vertical</property>
    <child><object class="GtkListView" id="list_view"/></child>
    <child><object class="GtkListView" id="single_click_view">
      <property name="single-click-activate">true</property>
    </object></child>
    <child><object class="GtkGridView" id="grid_view"/></child>
    <child><object class="GtkColumnView" id="column_view">
      <child><object class="GtkColumnViewColumn" id="column">
        <property name="title">Heading</property>
      </object></child>
    </object></child>
    <child><object class="GtkListBox" id="list_box"/></child>
    <child><object class="GtkFlowBox" id="flow_box"/></child>
  </object>
</interface>"#)]
pub struct Lists {
    pub heard: Heard,
}

#[handlers]
impl Lists {
    #[on_bind]
    fn fill(&self) {
        let words = || gtk::StringList::new(&["zero", "one", "two"]);
        let model = || gtk::MultiSelection::new(Some(words()));
        for view in [&self.list_view, &self.single_click_view] {
            view.set_factory(Some(&bind_core::factory(Word::inflate)));
            view.set_model(Some(&model()));
        }
        self.grid_view
            .set_factory(Some(&bind_core::factory(Word::inflate)));
        self.grid_view.set_model(Some(&model()));
        self.column
            .set_factory(Some(&bind_core::factory(Word::inflate)));
        self.column_view.set_model(Some(&model()));
        self.list_box.bind_model(Some(&words()), Word::widget_for);
        self.flow_box.bind_model(Some(&words()), Word::widget_for);
    }

    #[on_item_click(
        list_view,
        single_click_view,
        grid_view,
        column_view,
        list_box,
        flow_box
    )]
    fn clicked(&self, position: u32) {
        self.heard.note(position);
    }

    #[on_item_long_click(
        list_view,
        single_click_view,
        grid_view,
        column_view,
        list_box,
        flow_box
    )]
    fn held(&self, position: u32) {
        self.heard.note(format!("long {position}"));
    }
}

#[bind_all(inline = r#"<interface>
  <object class="GtkBox">
    <child><object class="GtkLabel" id="word"><property name="width-chars">8</property></object></child>
    <child><object class="GtkCheckButton"/></child>
  </object>
</interface>"#)]
pub struct Word;

impl Row for Word {
    type Item = gtk::StringObject;

    fn show(&self, item: &gtk::StringObject) {
        self.word.set_label(&item.string());
    }
}

impl Word {
    pub fn widget_for(item: &gtk::glib::Object) -> gtk::Widget {
        let row = Self::inflate();
        Row::show(&*row, item.downcast_ref().unwrap());
        row.root().clone().upcast()
    }
}

for_each_id!(Lists, a_click_or_enter_is_one_call: list_view, single_click_view, grid_view, column_view, list_box, flow_box);
fn a_click_or_enter_is_one_call(list: &impl IsA<gtk::Widget>, heard: &Heard) {
    for (word, position) in [("two", "2"), ("zero", "0"), ("one", "1"), ("one", "1")] {
        click(&find_label(list, word));
        heard.exactly(&[position]);
    }
    press_key(list, "Return");
    heard.exactly(&["1"]);
}

for_each_id!(Lists, a_double_click_is_one_call: list_view, grid_view, column_view, list_box, flow_box);
fn a_double_click_is_one_call(list: &impl IsA<gtk::Widget>, heard: &Heard) {
    if list.has_property("activate-on-single-click") {
        list.set_property("activate-on-single-click", false);
    }
    double_click(&find_label(list, "two"));
    heard.exactly(&["2"]);
}

for_each_id!(Lists, a_long_or_secondary_click_is_no_click: list_view, single_click_view, grid_view, column_view, list_box, flow_box);
fn a_long_or_secondary_click_is_no_click(list: &impl IsA<gtk::Widget>, heard: &Heard) {
    long_press(&find_label(list, "one"));
    heard.exactly(&["long 1"]);
    secondary_click(&find_label(list, "two"));
    heard.exactly(&["long 2"]);
}

for_each_id!(Lists, a_control_in_a_row_keeps_its_clicks: list_view, single_click_view, grid_view, column_view, list_box, flow_box);
fn a_control_in_a_row_keeps_its_clicks(list: &impl IsA<gtk::Widget>, heard: &Heard) {
    let check = find_label(list, "one").next_sibling().unwrap();
    click(&check);
    assert!(check.property::<bool>("active"));
    long_press(&check);
    heard.nothing();
}

for_each_id!(Lists, a_drag_to_another_item_is_no_click: list_view, grid_view, column_view, list_box);
fn a_drag_to_another_item_is_no_click(list: &impl IsA<gtk::Widget>, heard: &Heard) {
    press(&find_label(list, "zero"))
        .move_to(&find_label(list, "two"))
        .release();
    heard.nothing();
}

#[bind_core::test]
fn a_heading_is_no_item() {
    let view = Lists::inflate();
    show(view.root());
    click(&find_label(&view.column_view, "Heading"));
    long_press(&find_label(&view.column_view, "Heading"));
    view.heard.nothing();
}

#[bind_core::test]
fn the_click_still_selects_and_positions_follow_the_model() {
    let view = Lists::inflate();
    show(view.root());
    let model = view.list_view.model().unwrap();
    model.property::<gtk::StringList>("model").remove(0);
    settle();
    click(&find_label(&view.list_view, "two"));
    view.heard.exactly(&["1"]);
    assert!(model.is_selected(1));
}

//! `on_item_selected`.

use crate::heard::Heard;
use crate::items::Word;
use adw::prelude::*;
use bind_core::{
    prelude::*,
    testing::{click, find_label},
};

#[bind_all(inline = r#"<interface>
  <object class="GtkStringList" id="words">
    <items><item>zero</item><item>one</item><item>two</item><item>three</item></items>
  </object>
  <object class="GtkSingleSelection" id="single"><property name="model">words</property></object>
  <object class="GtkBox">
    <property name="orientation">vertical</property>
    <child><object class="GtkDropDown" id="drop_down"><property name="model">words</property></object></child>
    <child><object class="GtkListBox">
      <child><object class="AdwComboRow" id="combo_row"><property name="model">words</property></object></child>
    </object></child>
    <child><object class="GtkListView" id="list_view">
      <property name="model"><object class="GtkSingleSelection">
        <property name="model">words</property>
      </object></property>
    </object></child>
    <child><object class="GtkListView" id="multi_view">
      <property name="model"><object class="GtkMultiSelection">
        <property name="model">words</property>
      </object></property>
    </object></child>
    <child><object class="GtkGridView" id="grid_view">
      <property name="model"><object class="GtkSingleSelection">
        <property name="model">words</property>
      </object></property>
    </object></child>
    <child><object class="GtkColumnView" id="column_view">
      <property name="model"><object class="GtkMultiSelection">
        <property name="model">words</property>
      </object></property>
      <child><object class="GtkColumnViewColumn" id="column"/></child>
    </object></child>
    <child><object class="GtkListBox" id="list_box"/></child>
    <child><object class="GtkFlowBox" id="flow_box"/></child>
  </object>
</interface>"#)]
struct Kinds {
    heard: Heard,
}

#[handlers]
impl Kinds {
    #[on_bind]
    fn fill(&self) {
        let factory = || bind_core::factory(Word::inflate);
        self.list_view.set_factory(Some(&factory()));
        self.multi_view.set_factory(Some(&factory()));
        self.grid_view.set_factory(Some(&factory()));
        self.column.set_factory(Some(&factory()));
        self.list_box
            .bind_model(Some(&self.words), Word::widget_for);
        self.flow_box
            .bind_model(Some(&self.words), Word::widget_for);
    }

    #[on_item_selected(drop_down, combo_row, list_view, multi_view, grid_view, column_view)]
    #[on_item_selected(list_box, flow_box, single)]
    fn selected(&self, position: Option<u32>) {
        self.heard.note(format!("{position:?}"));
    }
}

for_each_id!(Kinds, clicking_another_item_is_one_call: list_view, multi_view, grid_view, column_view, list_box, flow_box);
fn clicking_another_item_is_one_call(list: &impl IsA<gtk::Widget>, heard: &Heard) {
    for (word, calls) in [
        ("two", &["Some(2)"][..]),
        ("two", &[]),
        ("one", &["Some(1)"]),
    ] {
        click(&find_label(list, word));
        heard.exactly(calls);
    }
}

for_each_id!(Kinds, choosing_from_the_popup_is_one_call: drop_down, combo_row);
fn choosing_from_the_popup_is_one_call(chooser: &impl IsA<gtk::Widget>, heard: &Heard) {
    click(chooser);
    click(&find_label(chooser, "two"));
    heard.exactly(&["Some(2)"]);
    chooser.set_property("model", gtk::StringList::new(&[]));
    heard.exactly(&["None"]);
}

#[bind_core::test]
fn a_multiple_selection_reports_its_first_item_at_each_change() {
    let view = Kinds::inflate();
    let model = view.multi_view.model().unwrap();
    let select = |positions: &[u32]| {
        let set = gtk::Bitset::new_empty();
        for &position in positions {
            set.add(position);
        }
        model.set_selection(&set, &gtk::Bitset::new_range(0, 4));
    };
    for positions in [&[1][..], &[0, 1, 3], &[0, 2, 3], &[0, 2, 3], &[]] {
        select(positions);
    }
    view.heard
        .exactly(&["Some(1)", "Some(0)", "Some(0)", "None"]);
}

#[bind_core::test]
fn a_list_box_with_a_multiple_selection_does_too() {
    let view = Kinds::inflate();
    view.list_box
        .set_selection_mode(gtk::SelectionMode::Multiple);
    view.list_box
        .select_row(view.list_box.row_at_index(2).as_ref());
    view.list_box.select_all();
    view.list_box.unselect_all();
    view.heard.exactly(&["Some(2)", "Some(0)", "None"]);
}

#[bind_core::test]
fn removing_the_selected_item_selects_its_neighbour() {
    let view = Kinds::inflate();
    let words = gtk::StringList::new(&["a", "b"]);
    view.single.set_model(Some(&words));
    view.heard.exactly(&["Some(0)"]);
    words.remove(0);
    view.heard.exactly(&["Some(0)"]);
    words.remove(0);
    view.heard.exactly(&["None"]);
}

#[bind_core::test]
fn removing_the_selected_child_of_a_box_selects_nothing() {
    let view = Kinds::inflate();
    let words = gtk::StringList::new(&["a", "b"]);
    view.list_box.bind_model(Some(&words), Word::widget_for);
    view.flow_box.bind_model(Some(&words), Word::widget_for);
    view.list_box
        .select_row(view.list_box.row_at_index(1).as_ref());
    view.flow_box
        .select_child(&view.flow_box.child_at_index(1).unwrap());
    words.remove(1);
    view.heard.exactly(&["Some(1)", "Some(1)", "None", "None"]);
}

#[bind_core::test]
fn a_new_model_is_followed_and_the_old_one_left() {
    let view = Kinds::inflate();
    let (old, new) = (
        view.list_view.model().unwrap(),
        gtk::MultiSelection::new(Some(view.words.clone())),
    );
    view.list_view.set_model(Some(&new));
    old.select_item(1, true);
    new.select_item(2, true);
    view.heard.exactly(&["None", "Some(2)"]);
}

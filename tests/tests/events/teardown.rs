//! No listener takes the end of its view for an event.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{click, show, type_text},
};
use gtk::prelude::*;

#[bind_all(inline = r#"<interface>
  <object class="GtkWindow">
    <child><object class="GtkBox">
      <property name="orientation">vertical</property>
      <child><object class="GtkEntry" id="entry"><property name="text">Text</property></object></child>
      <child><object class="GtkTextView" id="text_view">
        <property name="buffer"><object class="GtkTextBuffer">
          <property name="text">Text</property>
        </object></property>
      </object></child>
      <child><object class="GtkCheckButton" id="tea"><property name="active">true</property></object></child>
      <child><object class="GtkCheckButton" id="coffee"><property name="group">tea</property></object></child>
      <child><object class="GtkDropDown" id="drop_down">
        <property name="model"><object class="GtkStringList" id="words">
          <items><item>zero</item><item>one</item></items>
        </object></property>
      </object></child>
      <child><object class="GtkListView" id="list_view">
        <property name="model"><object class="GtkSingleSelection" id="single">
          <property name="model">words</property>
        </object></property>
      </object></child>
      <child><object class="GtkListBox" id="list_box">
        <child><object class="GtkLabel"/></child>
        <child><object class="AdwComboRow" id="combo_row"><property name="model">words</property></object></child>
      </object></child>
      <child><object class="GtkFlowBox" id="flow_box">
        <child><object class="GtkLabel"/></child>
      </object></child>
      <child><object class="GtkStack" id="stack">
        <child><object class="GtkLabel"/></child>
        <child><object class="GtkLabel"/></child>
      </object></child>
      <child><object class="AdwViewStack" id="view_stack">
        <child><object class="GtkLabel"/></child>
        <child><object class="GtkLabel"/></child>
      </object></child>
      <child><object class="GtkNotebook" id="notebook">
        <child><object class="GtkLabel"/></child>
        <child><object class="GtkLabel"/></child>
      </object></child>
      <child><object class="AdwCarousel" id="carousel">
        <child><object class="GtkLabel"/></child>
        <child><object class="GtkLabel"/></child>
      </object></child>
    </object></child>
  </object>
</interface>"#)]
struct Everything {
    heard: Heard,
}

#[handlers]
impl Everything {
    #[on_focus_change(entry)]
    #[on_text_changed(entry, text_view)]
    #[on_checked_changed(tea, coffee)]
    #[on_item_selected(drop_down, combo_row, list_view, single, list_box, flow_box)]
    #[on_page_change(stack, view_stack, notebook, carousel)]
    fn anything(&self, emitter: &gtk::glib::Object) {
        self.heard.note(emitter.type_());
    }
}

fn in_use() -> (View<Everything>, Heard) {
    let view = Everything::inflate();
    view.list_box
        .select_row(view.list_box.row_at_index(0).as_ref());
    view.flow_box
        .select_child(&view.flow_box.child_at_index(0).unwrap());
    show(view.root());
    click(&view.entry);
    let heard = view.heard.clone();
    assert!(heard.take().contains(&"GtkEntry".to_owned()));
    (view, heard)
}

#[bind_core::test]
fn closing_the_window_is_no_event() {
    let (view, heard) = in_use();
    let (window, weak) = (view.root().clone(), view.downgrade());
    drop(view);
    window.close();
    drop(window);
    heard.nothing();
    assert!(weak.upgrade().is_none());
}

#[bind_core::test]
fn neither_is_it_while_a_handle_is_held() {
    let (view, heard) = in_use();
    view.root().destroy();
    heard.nothing();
    drop(view);
    heard.nothing();
}

#[bind_core::test]
fn unbinding_is_no_event_and_ends_them_all() {
    let (view, heard) = in_use();
    let (entry, coffee) = (view.entry.clone(), view.coffee.clone());
    view.unbind();
    type_text(&entry, "x");
    click(&coffee);
    heard.nothing();
}

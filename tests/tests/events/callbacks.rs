//! `#[handler]` for a layout's `<signal>`.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{click, find_label, show},
};
use gtk::{gdk, prelude::*};

#[bind_all(inline = r#"<interface>
  <object class="GtkTextBuffer" id="buffer">
    <signal name="insert-text" handler="inserted" after="true"/>
  </object>
  <object class="GtkBox">
    <property name="orientation">vertical</property>
    <signal name="notify::spacing" handler="on-spacing"/>
    <child><object class="GtkButton" id="named">
      <property name="label">Named</property>
      <signal name="clicked" handler="named_clicked" swapped="true" object="buffer"/>
    </object></child>
    <child><object class="GtkButton">
      <property name="label">First</property>
      <signal name="clicked" handler="nameless_clicked"/>
    </object></child>
    <child><object class="GtkButton">
      <property name="label">Second</property>
      <signal name="clicked" handler="nameless_clicked" swapped="true" object="buffer"/>
    </object></child>
    <child><object class="GtkBox" id="around_spin">
      <child><object class="GtkSpinButton">
        <signal name="value-changed" handler="step"/>
        <property name="adjustment"><object class="GtkAdjustment">
          <property name="upper">100</property>
        </object></property>
      </object></child>
    </object></child>
    <child><object class="GtkBox" id="around_source">
      <child><object class="GtkDragSource">
        <signal name="prepare" handler="preparing"/>
      </object></child>
    </object></child>
    <child><object class="GtkDragSource" id="source">
      <signal name="prepare" handler="preparing_by_id"/>
    </object></child>
    <child><object class="GtkListView" id="list">
      <property name="model"><object class="GtkNoSelection">
        <property name="model"><object class="GtkStringList">
          <items><item>zero</item><item>one</item></items>
        </object></property>
      </object></property>
      <property name="factory"><object class="GtkBuilderListItemFactory">
        <property name="bytes"><![CDATA[<interface><template class="GtkListItem">
        <property name="child"><object class="GtkButton">
        <binding name="label"><lookup name="string" type="GtkStringObject">
        <lookup name="item">GtkListItem</lookup>
        </lookup></binding>
        <signal name="clicked" handler="row_clicked"/>
        <signal name="notify::tooltip-text" handler="grow_tooltip"/>
        <child><object class="GtkDragSource"><signal name="prepare" handler="preparing"/></object></child>
        </object></property>
        </template></interface>]]></property>
      </object></property>
    </object></child>
  </object>
</interface>"#)]
struct Wired {
    heard: Heard,
}

#[handlers]
impl Wired {
    #[handler]
    fn inserted(&self, buffer: &gtk::TextBuffer, text: &str) {
        self.heard.note(format!("{text} {}", buffer.char_count()));
    }

    #[handler("on-spacing")]
    fn spaced(&self, root: &gtk::Box) {
        self.heard.note(root.spacing());
    }

    #[handler("named_clicked")]
    #[handler("nameless_clicked")]
    #[handler("row_clicked")]
    fn clicked(&self, button: &gtk::Button) {
        self.heard.note(button.label().unwrap());
    }

    #[handler]
    fn step(&self, spin: &gtk::SpinButton) {
        self.heard.note(spin.value());
        spin.set_value(spin.value() + 1.0);
    }

    #[handler]
    fn grow_tooltip(&self, button: &gtk::Button) {
        let text = button.tooltip_text().unwrap();
        self.heard.note(&text);
        if text.len() < 5 {
            button.set_tooltip_text(Some(&format!("{text}!")));
        }
    }

    #[handler("preparing")]
    #[handler("preparing_by_id")]
    fn preparing(&self, x: f64) {
        self.heard.note(x);
    }
}

#[bind_core::test]
fn the_method_gets_the_emitter_with_or_without_an_id_and_swapped_or_not() {
    let view = Wired::inflate();
    show(view.root());
    for text in ["Named", "First", "Second", "one", "zero"] {
        click(&find_label(view.root(), text));
        view.heard.exactly(&[text]);
    }
}

#[bind_core::test]
fn after_and_details_hold() {
    let view = Wired::inflate();
    view.buffer.set_text("abc");
    view.root().set_homogeneous(true);
    view.root().set_spacing(3);
    view.heard.exactly(&["abc 3", "3"]);
}

#[bind_core::test]
fn an_object_without_an_id_has_no_feedback_loop() {
    let view = Wired::inflate();
    let spin = view.around_spin.first_child().unwrap();
    spin.set_property("value", 5.0);
    spin.set_property("value", 9.0);
    view.heard.exactly(&["5", "9"]);
}

fn assert_goes_on(source: &gtk::DragSource, heard: &Heard) {
    source.set_content(Some(&gdk::ContentProvider::for_value(&1.to_value())));
    let answer: Option<gdk::ContentProvider> = source.emit_by_name("prepare", &[&2.0, &3.0]);
    heard.exactly(&["2"]);
    assert_eq!(answer, source.content());
}

#[bind_core::test]
fn nothing_goes_on_where_the_first_answer_wins() {
    let view = Wired::inflate();
    assert_goes_on(&view.source, &view.heard);
}

#[bind_core::test]
fn so_it_does_for_an_object_without_an_id() {
    let view = Wired::inflate();
    let source = view.around_source.observe_controllers().item(0);
    assert_goes_on(&source.and_downcast().unwrap(), &view.heard);
}

#[bind_core::test]
fn quietly_and_unbind_silence_them() {
    let view = Wired::inflate();
    let (first, heard) = (view.named.next_sibling().unwrap(), view.heard.clone());
    let _root = view.root().clone();
    view.quietly(|| first.emit_by_name::<()>("clicked", &[]));
    view.unbind();
    first.emit_by_name::<()>("clicked", &[]);
    heard.nothing();
}

#[bind_core::test]
fn a_factorys_signals_have_no_feedback_and_go_on_too() {
    let view = Wired::inflate();
    show(view.root());
    let button = find_label(&view.list, "one").parent().unwrap();
    button.set_tooltip_text(Some("a"));
    button.set_tooltip_text(Some("b"));
    view.heard.exactly(&["a", "b"]);
    let controllers = button.observe_controllers();
    let source = (0..controllers.n_items()).find_map(|it| controllers.item(it).and_downcast());
    assert_goes_on(&source.unwrap(), &view.heard);
}

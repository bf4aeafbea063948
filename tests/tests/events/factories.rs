//! The signals of a list item factory, which declare their list items as any object.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{labels, show},
};
use gtk::{glib, prelude::*};

#[bind_all(inline = r#"<interface><object class="GtkListView">
  <property name="model"><object class="GtkNoSelection">
    <property name="model"><object class="GtkStringList"><items><item>one</item></items></object></property>
  </object></property>
</object><object class="GtkSignalListItemFactory" id="factory">
  <signal name="bind" handler="fill"/>
</object></interface>"#)]
struct Words {
    heard: Heard,
}

#[handlers]
impl Words {
    #[on(factory, setup)]
    fn set_up(&self, _: &gtk::SignalListItemFactory, cell: &gtk::ListItem) {
        cell.set_child(Some(&gtk::Label::default()));
    }

    #[on(factory, setup)]
    fn as_declared(&self, _: &gtk::SignalListItemFactory, cell: &glib::Object) {
        self.heard.note(cell.type_());
    }

    #[handler]
    fn fill(&self, cell: &gtk::ListItem) {
        let word: String = cell.item().unwrap().property("string");
        cell.child().unwrap().set_property("label", word);
    }
}

#[bind_core::test]
fn a_list_item_needs_no_downcast() {
    let view = Words::inflate();
    view.root().set_factory(Some(&view.factory));
    show(view.root());
    assert_eq!(labels(view.root()), ["one"]);
    view.heard.exactly(&["GtkListItem"]);
}

//! `self.a.b` reaches an object inside a field.

use std::cell::RefCell;

use bind_core::prelude::*;
use gtk::prelude::*;

#[bind_all(inline = r#"<interface><object class="GtkEntry" id="entry"/></interface>"#)]
struct Search;

#[bind_all(inline = r#"<interface><object class="GtkBox" id="column"/></interface>"#)]
struct Page {
    #[bind_child(column)]
    search: View<Search>,
    #[inject]
    ranges: (u8, gtk::Adjustment),
    heard: RefCell<Vec<String>>,
}

#[handlers]
impl Page {
    #[on_text_changed(self.search.entry)]
    fn searched(&self, text: &str) {
        self.heard.borrow_mut().push(text.into());
    }

    #[on(self.ranges.1, value_changed)]
    fn moved(&self, range: &gtk::Adjustment) {
        self.heard.borrow_mut().push(range.value().to_string());
    }
}

#[bind_core::test]
fn a_handler_hears_an_object_in_a_child_view_or_a_tuple() {
    let range = gtk::Adjustment::builder().upper(10.0).build();
    let page = Page::inflate((0, range.clone()));
    page.search.entry.set_text("Ada");
    range.set_value(7.0);
    assert_eq!(*page.heard.borrow(), ["Ada", "7"]);
}

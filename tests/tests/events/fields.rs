//! Handlers for an object in a field: `self.field` in place of an id.

use crate::heard::Heard;
use bind_core::List;
use bind_core::prelude::*;
use gtk::{gio, prelude::*};

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkBox"/></interface>"#)]
struct Observer {
    #[inject]
    store: gio::ListStore,
    numbers: List<u32>,
    entry: gtk::Entry,
    heard: Heard,
}

#[handlers]
impl Observer {
    #[on(self.store, self.numbers, items_changed)]
    fn changed(&self, position: u32, removed: u32, added: u32) {
        self.heard.note(format!("{position} -{removed} +{added}"));
    }

    #[on(self.store, "notify::n-items")]
    fn counted(&self, store: &gio::ListStore) {
        self.heard.note(store.n_items());
    }

    #[on_text_changed(self.entry)]
    fn typed(&self, text: &str) {
        self.heard.note(text);
    }
}

#[bind_core::test]
fn signals_and_listeners_reach_the_method() {
    let view = Observer::inflate(gio::ListStore::new::<gtk::StringObject>());
    view.store.append(&gtk::StringObject::new("a"));
    view.numbers.extend([1, 2]);
    view.entry.set_text("x");
    view.heard.exactly(&["0 -0 +1", "1", "0 -0 +2", "x"]);
}

#[bind_core::test]
fn an_object_that_outlives_the_view_is_let_go() {
    let store = gio::ListStore::new::<gtk::StringObject>();
    let heard = Observer::inflate(store.clone()).heard.clone();
    store.append(&gtk::StringObject::new("a"));
    heard.nothing();
    assert_eq!(store.ref_count(), 1);
}

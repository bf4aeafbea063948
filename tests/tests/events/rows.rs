//! A row's handler gets its item, whatever else the item's type could be taken for.

use crate::{heard::Heard, own_class::Dial};
use bind_core::{
    List,
    prelude::*,
    testing::{find, show},
};
use gtk::{gdk, gio, glib, prelude::*};

/// The application's own, and not GTK's.
struct Entry(&'static str);

macro_rules! item_of_type {
    ($test:ident: $type:ty, $model:expr, |$item:ident| $text:expr) => {
        #[bind_core::test]
        fn $test() {
            #[derive(BindView)]
            #[layout(
                types(Dial),
                inline = r#"<interface><object class="GtkBox">
              <child><object class="GtkEntry" id="entry"/></child>
              <child><object class="EventsDial" id="dial"/></child>
            </object></interface>"#
            )]
            struct Cell(#[inject] Heard);

            impl Row for Cell {
                type Item = $type;

                fn show(&self, _: &$type) {}
            }

            #[handlers]
            #[allow(clippy::ptr_arg, reason = "an item is taken as its own type")]
            impl Cell {
                #[on_text_changed(entry)]
                fn edited(&self, $item: &$type) {
                    self.0.note($text);
                }

                #[on(dial, turned)]
                fn turned(&self, by: i32, $item: &$type) {
                    self.0.note(format!("{} by {by}", $text));
                }
            }

            assert_reaches_both(Cell::inflate, $model);
        }
    };
}

fn assert_reaches_both<R: Row>(inflate: fn(Heard) -> View<R>, model: impl IsA<gio::ListModel>) {
    let heard = Heard::default();
    let of_rows = heard.clone();
    let factory = bind_core::factory(move || inflate(of_rows.clone()));
    let list = gtk::ListView::new(Some(gtk::NoSelection::new(Some(model))), Some(factory));
    show(&list);
    find::<gtk::Entry>(&list, "entry").set_text("typed");
    find::<Dial>(&list, "dial").emit_by_name::<()>("turned", &[&5, &"turns", &list]);
    heard.exactly(&["item", "item by 5"]);
}

fn one<T: 'static>(item: T) -> List<T> {
    List::from_iter([item])
}

item_of_type!(a_namesake_of_the_emitter: Entry, one(Entry("item")), |item| item.0);
item_of_type!(a_text_like_that_of_the_event: String, one("item".to_owned()), |item| item);
item_of_type!(a_tuple: (u8, &'static str), one((1_u8, "item")), |item| item.1);
item_of_type!(a_plain_type_of_gtk: gdk::RGBA, one(gdk::RGBA::RED), |item| if item.red() == 1.0 { "item" } else { "other" });
item_of_type!(an_object_of_gtk: gtk::StringObject, gtk::StringList::new(&["item"]), |item| item.string());
item_of_type!(an_object_of_the_bindings: glib::BoxedAnyObject, gio::ListStore::from_iter([glib::BoxedAnyObject::new("item")]), |item| item.borrow::<&str>());

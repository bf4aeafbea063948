//! Handlers for the object in a `OnceCell`, which is where a subclass keeps its settings or model.

use std::cell::{Cell, OnceCell};

use bind_core::{CompositeTemplate, handlers, testing::expect_critical};
use gtk::{gio, glib, subclass::prelude::*};

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface><template class="CellShelf" parent="GtkWidget"/></interface>"#)]
pub struct ShelfImp {
    books: OnceCell<gio::ListStore>,
    forgotten: OnceCell<gio::ListStore>,
    added: Cell<u32>,
}

#[glib::object_subclass]
impl ObjectSubclass for ShelfImp {
    const NAME: &'static str = "CellShelf";
    type Type = Shelf;
    type ParentType = gtk::Widget;

    fn class_init(klass: &mut Self::Class) {
        klass.bind_template();
    }

    fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {
        obj.init_template();
    }
}

impl ObjectImpl for ShelfImp {
    fn constructed(&self) {
        self.parent_constructed();
        self.books
            .get_or_init(gio::ListStore::new::<gtk::StringObject>);
    }
}
impl WidgetImpl for ShelfImp {}
wrapper!(Shelf(ShelfImp));

#[handlers]
impl ShelfImp {
    #[on(self.books, self.forgotten, items_changed)]
    fn changed(&self, _position: u32, _removed: u32, added: u32) {
        self.added.set(added);
    }
}

#[bind_core::test]
fn a_filled_cell_is_listened_to_and_an_empty_one_is_a_critical() {
    let shelf: Shelf = glib::Object::new();
    expect_critical("ShelfImp::changed is not connected: `self.forgotten` is empty");

    let books = shelf.imp().books.get().unwrap();
    books.append(&gtk::StringObject::new("one"));

    assert_eq!(shelf.imp().added.get(), 1);
}

//! `#[bind_rows]` and `#[column]`.

mod boxes;
mod choosers;
mod composed;
mod lists;
#[cfg(feature = "newest")]
mod sections;
mod tables;

use bind_core::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
struct Fruit {
    id: u32,
    name: String,
    price: f64,
}

fn fruit(id: u32, name: &str, price: f64) -> Fruit {
    let name = name.to_owned();
    Fruit { id, name, price }
}

fn basket() -> [Fruit; 3] {
    [
        fruit(1, "pear", 2.0),
        fruit(2, "fig", 3.0),
        fruit(3, "plum", 2.0),
    ]
}

fn names(items: impl IntoIterator<Item = Rc<Fruit>>) -> Vec<String> {
    items.into_iter().map(|it| it.name.clone()).collect()
}

#[derive(Clone, Default)]
struct Journal(Rc<RefCell<Vec<String>>>);

impl Journal {
    fn add(&self, entry: impl Into<String>) {
        self.0.borrow_mut().push(entry.into());
    }

    fn take(&self) -> Vec<String> {
        self.0.take()
    }
}

#[bind_all(inline = r#"<interface><object class="GtkLabel" id="name"/></interface>"#)]
struct NameRow;

impl Row for NameRow {
    type Item = Fruit;

    fn show(&self, fruit: &Fruit) {
        self.name.set_label(&fruit.name);
    }
}

/// Notes each call of `show`.
#[bind_all(inline = r#"<interface><object class="GtkLabel" id="name"/></interface>"#)]
struct NotingRow {
    #[inject]
    shown: Journal,
}

impl Row for NotingRow {
    type Item = Fruit;

    fn show(&self, fruit: &Fruit) {
        self.shown.add(&fruit.name);
        self.name.set_label(&fruit.name);
    }
}

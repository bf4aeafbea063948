//! A `GObject` with properties, as the source for `bind_property`.

use std::cell::{Cell, RefCell};

use gtk::{glib, prelude::*, subclass::prelude::*};

#[derive(Default, glib::Properties)]
#[properties(wrapper_type = Model)]
pub struct Imp {
    #[property(get, set)]
    number: Cell<u32>,
    #[property(get, set)]
    text: RefCell<String>,
}

#[glib::object_subclass]
impl ObjectSubclass for Imp {
    const NAME: &str = "BenchModel";
    type Type = Model;
}

#[glib::derived_properties]
impl ObjectImpl for Imp {}

glib::wrapper! {
    pub struct Model(ObjectSubclass<Imp>);
}

impl Model {
    /// Sets the property without the look-up by name that `set_number` makes.
    pub fn store(&self, number: u32) {
        self.imp().number.set(number);
        self.notify_number();
    }
}

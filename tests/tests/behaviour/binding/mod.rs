//! Every way in which a field gets its value.

mod builders;
mod children;
mod fields;
mod flatten;
mod lazy;
mod resources;
mod roots;
pub mod settings;
mod stored_values;
mod structs;
mod warnings;

use gtk::{glib, prelude::*};

fn id_of(object: &impl IsA<glib::Object>) -> String {
    let buildable = object.as_ref().dynamic_cast_ref::<gtk::Buildable>();
    buildable.unwrap().buildable_id().unwrap().into()
}

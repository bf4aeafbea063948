//! Mistakes in the names of the application's own, made without bind, beside the same thing done right.

mod gauge;
mod own_views;

use std::{cell::Cell, rc::Rc};

use bind_core::{prelude::*, testing};
use gtk::{glib, prelude::*};

/// The first parameter that a layout's handler of `signal` gets.
fn heard_by(signal: &str) -> Result<glib::Value, glib::Error> {
    let (builder, scope) = (gtk::Builder::new(), gtk::BuilderRustScope::new());
    let heard = Rc::new(Cell::new(None));
    let note = heard.clone();
    scope.add_callback("heard", move |values| {
        note.set(Some(values[1].clone()));
        None
    });
    builder.set_scope(Some(&scope));
    builder.add_from_string(&format!(
        "<interface><object class='Gauge' id='it'><signal name='{signal}' handler='heard'/></object></interface>"
    ))?;
    let gauge: gauge::Gauge = builder.object("it").unwrap();
    gauge.emit_by_name::<()>("overflowed", &[&7_u32, &"bar"]);
    Ok(heard.take().unwrap())
}

fn looked_up(property: &str) -> Result<glib::GString, glib::Error> {
    let builder = gtk::Builder::new();
    let lookup = format!("lookup name=\"{property}");
    builder.add_from_string(&include_str!("own_views.ui").replace("lookup name=\"title", &lookup))?;
    Ok(builder.object::<gtk::Label>("coming").unwrap().label())
}

fn hears_a_change(key: &str) -> bool {
    let (view, heard) = (own_views::Preferences::inflate(), Rc::new(Cell::new(false)));
    let flag = heard.clone();
    view.settings.connect_changed(Some(key), move |_, _| flag.set(true));
    view.settings.set_boolean("compact", !view.settings.boolean("compact")).unwrap();
    testing::settle();
    heard.get()
}

fn main() {
    testing::run(|| {
        gauge::Gauge::ensure_type();
        own_views::Song::ensure_type();

        let amount = heard_by("overflowed").unwrap();
        assert_eq!(amount.get::<u32>(), Ok(7));
        assert!(amount.get::<i32>().is_err());
        assert!(heard_by("overflown").unwrap_err().matches(gtk::BuilderError::InvalidSignal));

        assert_eq!(looked_up("title").unwrap(), "Encore");
        assert!(looked_up("titel").unwrap_err().message().contains("titel"));

        let builds = |class| gtk::Builder::new().add_from_string(&format!("<interface><object class='{class}'/></interface>"));
        builds("Gauge").unwrap();
        assert!(builds("Guage").unwrap_err().message().contains("Invalid object type"));

        assert!(hears_a_change("compact"));
        assert!(!hears_a_change("compcat"));
    });
}

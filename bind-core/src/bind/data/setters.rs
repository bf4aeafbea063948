//! The properties that are bound most, written through their own functions.
//!
//! `g_object_set_property` would take half as long again as the write itself.

use gtk::{glib, prelude::*};

use super::{Datum, outlet::Outlet, property::Property};
use crate::view::Instance;

struct WithSetter<W, F> {
    widget: W,
    /// `None` for a value that needs converting or escaping.
    set: F,
    property: Property,
}

impl<W, F: Fn(&W, &Datum) -> Option<()>> Outlet for WithSetter<W, F> {
    fn write(&self, datum: &Datum) -> bool {
        (self.set)(&self.widget, datum).is_some() || self.property.write(datum)
    }

    fn shows(&self, datum: &Datum) -> Option<bool> {
        self.property.shows(datum)
    }
}

pub(super) fn with_setter(
    property: Property,
    object: &glib::Object,
    view: &Instance,
) -> Box<dyn Outlet> {
    let key = (property.spec.owner_type().name(), property.spec.name());
    macro_rules! setters {
        ($($class:literal $name:literal: $type:ident, $value:ident => $set:ident;)*) => {
            match key {
                $(($class, $name) if view.may_hold(object) => {
                    if let Some(widget) = object.downcast_ref::<gtk::$type>().cloned() {
                        let set = |it: &gtk::$type, datum: &Datum| $value(datum).map(|value| it.$set(value));
                        return Box::new(WithSetter { widget, set, property });
                    }
                })*
                _ => {}
            }
        };
    }
    setters! {
        "GtkLabel" "label": Label, plain_text => set_label;
        "GtkButton" "label": Button, plain_text => set_label;
        "GtkWidget" "visible": Widget, flag => set_visible;
        "GtkWidget" "sensitive": Widget, flag => set_sensitive;
        "GtkProgressBar" "fraction": ProgressBar, fraction => set_fraction;
    }
    Box::new(property)
}

/// A text that reads the same as markup.
#[inline]
fn plain_text(datum: &Datum) -> Option<&str> {
    match datum {
        Datum::Text(text) if !text.bytes().any(|it| matches!(it, b'<' | b'>' | b'&' | 0)) => {
            Some(text)
        }
        _ => None,
    }
}

fn flag(datum: &Datum) -> Option<bool> {
    match datum {
        Datum::Bool(flag) => Some(*flag),
        _ => None,
    }
}

fn fraction(datum: &Datum) -> Option<f64> {
    datum.real().filter(|it| (0.0..=1.0).contains(it))
}

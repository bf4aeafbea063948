//! A number in either entry is converted into the other.

use crate::formats::convert;
use bind_core::prelude::*;
use gtk::prelude::*;

#[bind_all("src/bin/seven_guis/temperature.ui")]
pub struct Converter;

/// Each writes `quietly`, or the other handler would convert back and rewrite what is being typed.
#[handlers]
impl Converter {
    #[on_text_changed(celsius)]
    fn show_fahrenheit(view: &View<Self>, text: &str) {
        if let Some(degrees) = convert(text, |celsius| celsius * 1.8 + 32.0) {
            view.quietly(|| view.fahrenheit.set_text(&degrees));
        }
    }

    #[on_text_changed(fahrenheit)]
    fn show_celsius(view: &View<Self>, text: &str) {
        if let Some(degrees) = convert(text, |fahrenheit| (fahrenheit - 32.0) / 1.8) {
            view.quietly(|| view.celsius.set_text(&degrees));
        }
    }
}

//! `<accessibility>`.

use crate::check::Checker;
use crate::markup::Element;
use crate::value::accessible::{self, Takes, takes};

impl Checker<'_> {
    pub(super) fn accessible(&mut self, item: &Element) {
        let text = &item.text;
        let Some(name) = self.accessible_name(item) else {
            return;
        };
        match takes(name) {
            Takes::Text => {}
            Takes::Widget | Takes::Widgets => {
                self.object_of(text, &format!("`{name}`"), "GtkAccessible")
            }
            Takes::Optional(_) if text.starts_with("undefined") => {}
            Takes::Value(type_name) | Takes::Optional(type_name) => {
                _ = self.member_of(type_name, text)
            }
        }
    }

    fn accessible_name(&mut self, item: &Element) -> Option<&'static str> {
        let names = accessible::names_of(&item.name)?;
        self.member_of(names, item.attribute("name")?)
    }
}

//! The `<attributes>` of a label or an entry.

use crate::check::Checker;
use crate::markup::Element;
use crate::{Text, value::text_attribute};

impl Checker<'_> {
    pub(super) fn pango_attribute(&mut self, element: &Element) {
        let name = element
            .attribute("name")
            .and_then(|name| self.member_of("PangoAttrType", name));
        let Some((name, text)) = name.zip(element.attribute("value")) else {
            return;
        };
        if let Some((type_name, value)) = text_attribute::typed(name, text) {
            self.value_of(
                type_name,
                &Text {
                    value: value.to_owned(),
                    location: text.location,
                },
            );
        }
    }
}

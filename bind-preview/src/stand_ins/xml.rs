//! Makes and writes elements.

use bind_layout::Text;
use bind_layout::markup::{Attribute, Element};
use gtk::glib::markup_escape_text;

pub fn text(value: &str) -> Text {
    Text {
        value: value.to_owned(),
        ..Text::default()
    }
}

pub fn element(name: &str, attributes: &[(&str, &str)], children: Vec<Element>) -> Element {
    let mut element = Element {
        name: text(name),
        children,
        ..Element::default()
    };
    (attributes.iter()).for_each(|(name, value)| set(&mut element, name, value));
    element
}

pub fn property(name: &str, value: &str) -> Element {
    Element {
        text: text(value),
        ..element("property", &[("name", name)], Vec::new())
    }
}

/// The value of an attribute. It is empty if there is none.
pub fn get<'a>(element: &'a Element, name: &str) -> &'a str {
    element.attribute(name).map_or("", |it| it)
}

pub fn set(element: &mut Element, name: &str, value: &str) {
    unset(element, &[name]);
    element.attributes.push(Attribute {
        name: text(name),
        value: text(value),
    });
}

pub fn unset(element: &mut Element, names: &[&str]) {
    (element.attributes).retain(|it| !names.contains(&it.name.as_str()));
}

pub fn write(element: &Element, xml: &mut String) {
    xml.extend(["<", &element.name]);
    for Attribute { name, value } in &element.attributes {
        xml.extend([" ", name, "=\"", &markup_escape_text(value), "\""]);
    }
    xml.push('>');
    if element.children.is_empty() || !element.text.trim_ascii().is_empty() {
        xml.push_str(&markup_escape_text(&element.text));
    }
    element.children.iter().for_each(|it| write(it, xml));
    xml.extend(["</", &element.name, ">"]);
}

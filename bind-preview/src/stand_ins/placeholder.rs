//! What stands for a widget, or for a text, that only the code could give.

use super::xml::{element, get, property};
use bind_layout::markup::Element;

pub const CLASS: &str = "GtkBox";

/// What makes a box a placeholder. With no caption, it is a plain container.
pub fn contents(caption: Option<&str>) -> Vec<Element> {
    let mut contents = vec![property("css-name", "placeholder-widget")];
    if let Some(caption) = caption {
        let label = vec![
            property("label", caption),
            property("ellipsize", "middle"),
            property("css-classes", "class-name"),
        ];
        let label = element("object", &[("class", "GtkLabel")], label);
        let class = element("class", &[("name", "named")], Vec::new());
        contents.extend([
            element("style", &[], vec![class]),
            element("child", &[], vec![label]),
        ]);
    }
    contents
}

/// Whether a label's text is set or bound.
pub fn has_text(label: &Element) -> bool {
    label.children.iter().any(|it| get(it, "name") == "label")
}

/// Shows its id in a label that code fills, or else a row would be a blank picture.
pub fn fill_label(label: &mut Element, was_bound: bool) {
    let id = label.attribute("id").map(|it| it.as_str());
    if let Some(text) = id
        .or(was_bound.then_some("label"))
        .filter(|_| !has_text(label))
    {
        let text = property("label", &gtk::glib::markup_escape_text(text));
        let class = element("class", &[("name", "placeholder-text")], Vec::new());
        (label.children).extend([text, element("style", &[], vec![class])]);
    }
}

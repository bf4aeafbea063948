//! The Pango `<attributes>` of a label or an entry.

use super::literals::literal;
use super::words::{Words, words};
use crate::markup::Element;
use crate::value::parse_bool;

/// The attributes that `bind-core` can make, by the type of their values.
const ATTRIBUTES: [(&str, &[&str]); 9] = [
    ("gchararray", &["family", "font-desc", "font-features"]),
    ("gboolean", &["insert-hyphens", "strikethrough"]),
    (
        "gint",
        &[
            "absolute-size",
            "foreground-alpha",
            "letter-spacing",
            "size",
        ],
    ),
    ("gdouble", &["scale"]),
    ("GdkRGBA", &["background", "foreground"]),
    ("PangoStyle", &["style"]),
    ("PangoUnderline", &["underline"]),
    ("PangoVariant", &["variant"]),
    ("PangoWeight", &["weight"]),
];

fn type_of(attribute: &Element) -> Option<&'static str> {
    let name = attribute.attribute("name")?.as_str();
    let &(type_name, _) = ATTRIBUTES.iter().find(|(_, names)| names.contains(&name))?;
    Some(type_name)
}

/// Whether steps can do all that the tag says.
pub(super) fn is_direct(tag: &Element) -> bool {
    tag.children.iter().all(|it| type_of(it).is_some())
}

pub(super) fn attribute(attribute: &Element) -> Option<Words> {
    let (type_name, written) = (type_of(attribute)?, attribute.attribute("value")?);
    let written = match (type_name, parse_bool(written)) {
        ("PangoUnderline", Ok(true)) => "single",
        ("PangoUnderline", Ok(false)) => "none",
        _ => written,
    };
    let index = |name| Some(literal("guint", attribute.attribute(name)?, None));
    Some(words![
        attribute.attribute("name")?,
        literal(type_name, written, None),
        index("start"),
        index("end")
    ])
}

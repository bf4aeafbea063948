//! The Pango `<attributes>` of a label or an entry.

use super::literals::literal;
use super::words::{Words, words};
use crate::markup::{Element, Text};
use crate::value::text_attribute;

/// The attributes that `bind-core` can make.
const DIRECT: &str = "absolute-size background family font-desc font-features foreground \
    foreground-alpha insert-hyphens letter-spacing scale size strikethrough style underline variant \
    weight";

/// Whether steps can do all that the tag says.
pub(super) fn is_direct(tag: &Element) -> bool {
    let is_known = |name: &Text| DIRECT.split(' ').any(|it| *name == it);
    tag.children
        .iter()
        .all(|it| it.attribute("name").is_some_and(is_known))
}

pub(super) fn attribute(attribute: &Element) -> Option<Words> {
    let name = attribute.attribute("name")?;
    let (type_name, written) = text_attribute::typed(name, attribute.attribute("value")?)?;
    let index = |name| Some(literal("guint", attribute.attribute(name)?, None));
    Some(words![
        name,
        literal(type_name, written, None),
        index("start"),
        index("end")
    ])
}

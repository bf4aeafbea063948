//! Which custom tags can be steps, and what keeps a layout from being built by steps alone.

use bind_table::TextAttributeKind;

use crate::markup::Element;
use crate::model::{Content, Object, ObjectKind};
use crate::value::accessible::{Takes, takes};
use crate::{Layout, Location, Place};

/// Why a layout needs GtkBuilder.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fallback {
    /// Such as ``only GtkDialog can read `<action-widgets>` ``.
    pub reason: String,
    /// The first thing that needs it.
    pub place: Place,
}

/// Why the objects of a layout are made by GtkBuilder, or `None` if it takes the direct path.
pub fn fallback(layout: &Layout) -> Option<Fallback> {
    layout.objects().iter().find_map(|object| {
        let (location, reason) = obstacle(object)?;
        let place = layout.place(location);
        Some(Fallback { reason, place })
    })
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TagKind {
    Style,
    Layout,
    Accessibility,
    TextAttributes,
    Items,
    Widgets,
    Marks,
    Condition,
    Setter,
    /// With the beginning of the names of the class's C functions.
    Responses(&'static str),
}

const TAGS: [(&str, &str, TagKind); 12] = [
    ("style", "GtkWidget", TagKind::Style),
    ("layout", "GtkWidget", TagKind::Layout),
    ("accessibility", "GtkWidget", TagKind::Accessibility),
    ("attributes", "GtkLabel", TagKind::TextAttributes),
    ("attributes", "GtkEntry", TagKind::TextAttributes),
    ("items", "GtkStringList", TagKind::Items),
    ("widgets", "GtkSizeGroup", TagKind::Widgets),
    ("marks", "GtkScale", TagKind::Marks),
    ("condition", "AdwBreakpoint", TagKind::Condition),
    ("setter", "AdwBreakpoint", TagKind::Setter),
    (
        "responses",
        "AdwAlertDialog",
        TagKind::Responses("adw_alert_dialog"),
    ),
    (
        "responses",
        "AdwMessageDialog",
        TagKind::Responses("adw_message_dialog"),
    ),
];

/// What `element` is, if steps can do all that it says.
pub(super) fn tag_kind(owner: &Object, element: &Element) -> Option<TagKind> {
    // An unknown class with a widget's tag is a widget.
    let is_a = |class: &str| {
        owner
            .class
            .map_or(class == "GtkWidget", |it| it.is_a(class))
    };
    let &(.., tag) = TAGS
        .iter()
        .find(|(name, class, _)| element.name == *name && is_a(class))?;
    match tag {
        TagKind::Accessibility => is_direct_accessibility(element),
        TagKind::TextAttributes => element
            .children
            .iter()
            .all(|it| text_attribute_kind(it).is_some()),
        _ => true,
    }
    .then_some(tag)
}

/// The first thing in `object` that only GtkBuilder can do.
fn obstacle(object: &Object) -> Option<(Location, String)> {
    if let Some(function) = object.type_func.as_ref().or(object.constructor.as_ref()) {
        return Some((
            function.location,
            format!("only GtkBuilder can use `{function}`"),
        ));
    }
    let element = object.contents.iter().find_map(|content| match content {
        Content::Custom(_) if object.kind == ObjectKind::Menu => None,
        Content::Custom(element) => tag_kind(object, element).is_none().then_some(element),
        Content::Child(child) => child.custom.first(),
        _ => None,
    })?;
    let (class, name) = (&object.class_name, &element.name);
    Some((
        element.location(),
        format!("only {class} can read this `<{name}>`"),
    ))
}

/// Whether GTK's functions set these attributes just as GtkBuilder does. It has a way of its own with
/// tokens, tristates and single references, and versions of GTK differ on a repeated relation.
fn is_direct_accessibility(tag: &Element) -> bool {
    let mut relations = std::collections::HashSet::new();
    tag.children.iter().all(|it| {
        let name = it.attribute("name").map_or("", |name| name);
        (it.name != "relation" || relations.insert(name))
            && match takes(name) {
                Takes::Text | Takes::Widgets | Takes::Value("gboolean" | "gdouble") => true,
                // Elsewhere GtkBuilder reads a leading zero as octal or hexadecimal, but not here.
                Takes::Value("gint") => it
                    .text
                    .parse::<i32>()
                    .is_ok_and(|number| it.text == &*number.to_string()),
                _ => false,
            }
    })
}

pub(super) fn text_attribute_kind(attribute: &Element) -> Option<TextAttributeKind> {
    Some(match attribute.attribute("name")?.as_str() {
        "absolute-size" => TextAttributeKind::AbsoluteSize,
        "background" => TextAttributeKind::Background,
        "family" => TextAttributeKind::Family,
        "font-desc" => TextAttributeKind::FontDesc,
        "font-features" => TextAttributeKind::FontFeatures,
        "foreground" => TextAttributeKind::Foreground,
        "foreground-alpha" => TextAttributeKind::ForegroundAlpha,
        "insert-hyphens" => TextAttributeKind::InsertHyphens,
        "letter-spacing" => TextAttributeKind::LetterSpacing,
        "scale" => TextAttributeKind::Scale,
        "size" => TextAttributeKind::Size,
        "strikethrough" => TextAttributeKind::Strikethrough,
        "style" => TextAttributeKind::Style,
        "underline" => TextAttributeKind::Underline,
        "variant" => TextAttributeKind::Variant,
        "weight" => TextAttributeKind::Weight,
        _ => return None,
    })
}

//! The custom tags that become steps, and what keeps a layout from the direct path.

use super::fields::{flag, text_of};
use super::literals::literal;
use super::lowering::{Lowering, Phase, Site};
use super::words::{Words, words};
use super::{accessibility, text_attributes};
use crate::Location;
use crate::markup::Element;
use crate::model::{Content, Object, ObjectKind};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tag {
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

const TAGS: [(&str, &str, Tag); 12] = [
    ("style", "GtkWidget", Tag::Style),
    ("layout", "GtkWidget", Tag::Layout),
    ("accessibility", "GtkWidget", Tag::Accessibility),
    ("attributes", "GtkLabel", Tag::TextAttributes),
    ("attributes", "GtkEntry", Tag::TextAttributes),
    ("items", "GtkStringList", Tag::Items),
    ("widgets", "GtkSizeGroup", Tag::Widgets),
    ("marks", "GtkScale", Tag::Marks),
    ("condition", "AdwBreakpoint", Tag::Condition),
    ("setter", "AdwBreakpoint", Tag::Setter),
    (
        "responses",
        "AdwAlertDialog",
        Tag::Responses("adw_alert_dialog"),
    ),
    (
        "responses",
        "AdwMessageDialog",
        Tag::Responses("adw_message_dialog"),
    ),
];

/// What `element` is, if steps can do all that it says.
pub(super) fn direct(owner: &Object, element: &Element) -> Option<Tag> {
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
        Tag::Accessibility => accessibility::is_direct(element),
        Tag::TextAttributes => text_attributes::is_direct(element),
        _ => true,
    }
    .then_some(tag)
}

/// The first thing in `object` that only GtkBuilder can do.
pub(super) fn obstacle(object: &Object) -> Option<(Location, String)> {
    if let Some(function) = object.type_func.as_ref().or(object.constructor.as_ref()) {
        return Some((
            function.location,
            format!("only GtkBuilder can use `{function}`"),
        ));
    }
    let element = object.contents.iter().find_map(|content| match content {
        Content::Custom(_) if object.kind == ObjectKind::Menu => None,
        Content::Custom(element) => direct(object, element).is_none().then_some(element),
        Content::Child(child) => child.custom.first(),
        _ => None,
    })?;
    let (class, name) = (&object.class_name, &element.name);
    Some((
        element.location(),
        format!("only {class} can read this `<{name}>`"),
    ))
}

impl Lowering<'_> {
    pub fn tag(&mut self, owner: &Object, element: &Element) {
        let Some(tag) = direct(owner, element) else {
            return;
        };
        let site = self.site(owner, element.location());
        let entries = element.children.iter();
        let action = match tag {
            // GtkBuilder adds classes and marks from the last to the first.
            Tag::Style => words![
                "style",
                list(entries.rev(), |it| Some(words![it.attribute("name")?]))
            ],
            Tag::Marks => words!["marks", list(entries.rev(), mark)],
            Tag::Layout if self.attached[owner.index.0] => return,
            Tag::Layout => {
                let class = self.layout_child_class(owner);
                let field =
                    |it: &Element| Some(self.field_of_element(class, it.attribute("name")?, it));
                words!["layout", list(entries, field)]
            }
            Tag::TextAttributes if element.children.is_empty() => return,
            Tag::TextAttributes => words!["attributes", list(entries, text_attributes::attribute)],
            Tag::Condition => words!["condition", element.text],
            Tag::Responses(prefix) => words!["responses", prefix, list(entries, response)],
            // A list has its items at once, so that a `selected` further down can choose one.
            Tag::Items => {
                let items = list(entries, |it| (!it.text.is_empty()).then(|| text_of(it)));
                return self.step(Phase::Build, site, words!["tag", "items", items]);
            }
            Tag::Accessibility => return entries.for_each(|it| _ = self.accessible(it, site)),
            Tag::Widgets => return entries.for_each(|it| _ = self.member(it, site)),
            Tag::Setter => return self.setter(element, site).unwrap_or_default(),
        };
        self.step(Phase::Tags, site, words!["tag", action]);
    }

    fn member(&mut self, element: &Element, site: Site) -> Option<()> {
        let (widget, site) = self.awaited(element.attribute("name")?, site)?;
        self.step(Phase::Tags, site, words!["tag", "member", widget]);
        Some(())
    }

    fn setter(&mut self, element: &Element, site: Site) -> Option<()> {
        let (target, site) = self.awaited(element.attribute("object")?, site)?;
        let name = element.attribute("property")?;
        if super::fields::takes_object(&self.layout[target], name) {
            self.needed(&element.text, site.part);
        }
        let field = self.field_of_element(self.exact_class(&self.layout[target]), name, element);
        self.step(Phase::Tags, site, words!["tag", "setter", target, field]);
        Some(())
    }
}

fn list<'a>(
    entries: impl Iterator<Item = &'a Element>,
    entry: impl FnMut(&'a Element) -> Option<Words>,
) -> Vec<Words> {
    entries.filter_map(entry).collect()
}

fn or<'a>(element: &'a Element, attribute: &str, default: &'a str) -> &'a str {
    element.attribute(attribute).map_or(default, |it| it)
}

fn mark(it: &Element) -> Option<Words> {
    Some(words![
        literal("gdouble", it.attribute("value")?, None),
        literal("GtkPositionType", or(it, "position", "bottom"), None),
        text_of(it)
    ])
}

fn response(it: &Element) -> Option<Words> {
    let enabled = flag(it, "enabled").unwrap_or(true);
    Some(words![
        it.attribute("id")?,
        text_of(it),
        literal(
            "AdwResponseAppearance",
            or(it, "appearance", "default"),
            None
        ),
        enabled
    ])
}

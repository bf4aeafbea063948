//! The steps of custom tags.

use bind_table::{AccessibleGroup, Action, Literal, Tag, TextAttribute};

use super::direct::{TagKind, tag_kind, text_attribute_kind};
use super::literals::{flag, literal, number, text_of, translation, word};
use super::lowering::{Lowering, Phase, Site};
use super::properties::takes_object;
use crate::catalogue::ValueType;
use crate::markup::Element;
use crate::model::Object;
use crate::value::accessible::{Takes, names_of, takes};
use crate::value::text_attribute;

impl Lowering<'_> {
    pub fn tag(&mut self, owner: &Object, element: &Element) {
        let Some(kind) = tag_kind(owner, element) else {
            return;
        };
        let site = self.site(owner, element.location());
        let entries = element.children.iter();
        let here = |tag| (tag, site);
        let mut phase = Phase::Tags;
        let steps: Vec<_> = match kind {
            // GtkBuilder adds classes and marks from the last to the first.
            TagKind::Style => {
                let names = entries.rev().filter_map(|it| it.attribute("name"));
                vec![here(Tag::Style(names.map(word).collect()))]
            }
            TagKind::Marks => entries.rev().filter_map(mark).map(here).collect(),
            TagKind::Layout if self.attached[owner.index.0] => return,
            TagKind::Layout => {
                let parent = owner.parent.map(|parent| &self.layout[parent]);
                let parent = parent.filter(|parent| self.exact_class(parent).is_some());
                let class = parent.and_then(|parent| self.layout.layout_child_class(parent));
                let all = entries
                    .filter_map(|it| Some(self.property_in_tag(class, it.attribute("name")?, it)));
                vec![here(Tag::Layout(all.collect()))]
            }
            TagKind::TextAttributes if element.children.is_empty() => return,
            TagKind::TextAttributes => vec![here(Tag::TextAttributes(
                entries.filter_map(attribute).collect(),
            ))],
            TagKind::Condition => vec![here(Tag::Condition(word(&element.text)))],
            TagKind::Responses(prefix) => entries
                .filter_map(|it| response(prefix, it))
                .map(here)
                .collect(),
            // A list has its items at once, so that a `selected` further down can choose one.
            TagKind::Items => {
                phase = Phase::Build;
                let items = entries.filter(|it| !it.text.is_empty());
                vec![here(Tag::Items(items.map(text_of).collect()))]
            }
            TagKind::Accessibility => entries.filter_map(|it| self.accessible(it, site)).collect(),
            TagKind::Widgets => entries.filter_map(|it| self.member(it, site)).collect(),
            TagKind::Setter => Vec::from_iter(self.setter(element, site)),
        };
        for (tag, site) in steps {
            self.step(phase, site, Action::Tag(tag));
        }
    }

    fn member(&mut self, element: &Element, site: Site) -> Option<(Tag, Site)> {
        let (widget, site) = self.awaited(element.attribute("name")?, site)?;
        Some((Tag::Member(widget), site))
    }

    fn setter(&mut self, element: &Element, site: Site) -> Option<(Tag, Site)> {
        let (target, site) = self.awaited(element.attribute("object")?, site)?;
        let name = element.attribute("property")?;
        if takes_object(&self.layout[target], name) {
            self.needed(&element.text, site.part);
        }
        let property = self.property_in_tag(self.exact_class(&self.layout[target]), name, element);
        Some((Tag::Setter { target, property }, site))
    }

    fn accessible(&mut self, it: &Element, site: Site) -> Option<(Tag, Site)> {
        let name = it.attribute("name")?;
        let number = number(names_of(&it.name)?, name)?;
        let type_name = match takes(name) {
            Takes::Widget | Takes::Widgets => {
                let (widget, site) = self.awaited(&it.text, site)?;
                return Some((Tag::Relation { number, widget }, site));
            }
            Takes::Value(type_name) | Takes::Optional(type_name) => type_name,
            Takes::Text => "gchararray",
        };
        let tag = Tag::Accessible {
            group: match it.name.as_str() {
                "property" => AccessibleGroup::Property,
                "relation" => AccessibleGroup::Relation,
                _ => AccessibleGroup::State,
            },
            number,
            type_name: type_name.into(),
            value: literal(
                ValueType::named(type_name),
                &it.text,
                translation(it).as_ref(),
            ),
        };
        Some((tag, site))
    }
}

fn attribute(it: &Element) -> Option<TextAttribute> {
    let (type_name, written) =
        text_attribute::typed(it.attribute("name")?, it.attribute("value")?)?;
    let index = |name| number("guint", it.attribute(name)?);
    Some(TextAttribute {
        kind: text_attribute_kind(it)?,
        value: literal(ValueType::named(type_name), written, None),
        start: index("start").unwrap_or(0),
        end: index("end").unwrap_or(u32::MAX),
    })
}

fn mark(it: &Element) -> Option<Tag> {
    let Literal::Double(value) = literal(ValueType::named("gdouble"), it.attribute("value")?, None)
    else {
        return None;
    };
    let position = |name: &str| number::<i32>("GtkPositionType", name);
    let given = position(it.attribute("position").map_or("bottom", |it| it));
    let is_before = given == position("left") || given == position("top");
    Some(Tag::Mark {
        value,
        is_before,
        markup: text_of(it),
    })
}

fn response(prefix: &str, it: &Element) -> Option<Tag> {
    let appearance = it.attribute("appearance").map_or("default", |it| it);
    Some(Tag::Response {
        prefix: word(prefix),
        id: word(it.attribute("id")?),
        label: text_of(it),
        appearance: number("AdwResponseAppearance", appearance)?,
        enabled: flag(it, "enabled").unwrap_or(true),
    })
}

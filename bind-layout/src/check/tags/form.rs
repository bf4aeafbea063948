//! Checks a custom tag against its schema.

use super::schema::Tag;
use crate::check::Checker;
use crate::markup::Element;

/// The enumerations that name only some of their numbers.
const OPEN: [&str; 2] = ["GtkResponseType", "GtkConstraintStrength"];

impl Checker<'_> {
    pub(super) fn form(&mut self, element: &Element, tag: &Tag) {
        self.tag_attributes(element, tag);
        for child in &element.children {
            match tag.children.iter().find(|inner| child.name == inner.name) {
                Some(inner) if inner.name == tag.name => self.form(child, tag),
                Some(inner) => self.form(child, inner),
                None => {
                    let allowed: Vec<_> = tag.children.iter().map(|inner| inner.name).collect();
                    self.problems.misplaced(child, &element.name, &allowed);
                }
            }
        }
    }

    fn tag_attributes(&mut self, element: &Element, tag: &Tag) {
        let mut allowed: Vec<_> = tag.attributes.iter().map(|(name, _)| *name).collect();
        if tag.is_translatable {
            allowed.extend(["translatable", "context", "comments"]);
            self.problems.flag(element, "translatable");
        }
        self.problems.attributes(element, &allowed);
        for (name, type_name) in tag.attributes.iter().filter(|it| !it.1.is_empty()) {
            match element.attribute(name.trim_end_matches('!')) {
                Some(text) if OPEN.contains(type_name) => _ = self.value_of(type_name, text),
                Some(text) => _ = self.member_of(type_name, text),
                None => {}
            }
        }
    }
}

//! `<accessibility>`.

use super::fields::translation;
use super::literals::literal;
use super::lowering::{Lowering, Phase, Site};
use super::words::words;
use crate::markup::Element;

const WIDGET: &str = "GtkWidget";

/// The attributes that GTK's functions set just as GtkBuilder does, by the type of their values.
/// GtkBuilder has a way of its own with the rest: tokens, tristates and single references.
const ATTRIBUTES: [(&str, &[&str]); 5] = [
    (
        "gchararray",
        &[
            "col-index-text",
            "description",
            "help-text",
            "key-shortcuts",
            "label",
            "placeholder",
            "role-description",
            "row-index-text",
            "value-text",
        ],
    ),
    (
        "gboolean",
        &[
            "busy",
            "disabled",
            "has-popup",
            "hidden",
            "modal",
            "multi-line",
            "multi-selectable",
            "read-only",
            "required",
        ],
    ),
    (
        "gint",
        &[
            "col-count",
            "col-index",
            "col-span",
            "level",
            "pos-in-set",
            "row-count",
            "row-index",
            "row-span",
            "set-size",
        ],
    ),
    ("gdouble", &["value-max", "value-min", "value-now"]),
    (
        WIDGET,
        &[
            "controls",
            "described-by",
            "details",
            "flow-to",
            "labelled-by",
            "owns",
        ],
    ),
];

fn type_of(attribute: &Element) -> Option<&'static str> {
    let name = attribute.attribute("name")?.as_str();
    let &(type_name, _) = ATTRIBUTES.iter().find(|(_, names)| names.contains(&name))?;
    // Elsewhere GtkBuilder reads a leading zero as octal or hexadecimal, but not here.
    let is_plain = || {
        attribute
            .text
            .parse::<i32>()
            .is_ok_and(|it| attribute.text == &*it.to_string())
    };
    (type_name != "gint" || is_plain()).then_some(type_name)
}

/// Whether steps can do all that the tag says. Versions of GTK differ on a repeated relation.
pub(super) fn is_direct(tag: &Element) -> bool {
    let mut relations: Vec<_> = tag
        .children_named("relation")
        .map(|it| it.attribute("name").map(|name| name.as_str()))
        .collect();
    relations.sort_unstable();
    relations.windows(2).all(|pair| pair[0] != pair[1])
        && tag
            .children
            .iter()
            .all(|attribute| type_of(attribute).is_some())
}

impl Lowering<'_> {
    pub fn accessible(&mut self, attribute: &Element, site: Site) -> Option<()> {
        let (value, site) = match type_of(attribute)? {
            WIDGET => {
                let (widget, site) = self.awaited(&attribute.text, site)?;
                (words!["object", widget], site)
            }
            type_name => {
                let value = literal(type_name, &attribute.text, translation(attribute).as_ref());
                (words!["value", type_name, value], site)
            }
        };
        let group = crate::value::accessible::names_of(&attribute.name)?;
        let name = literal(group, attribute.attribute("name")?, None);
        self.step(
            Phase::Tags,
            site,
            words!["tag", "accessible", attribute.name, name, value],
        );
        Some(())
    }
}

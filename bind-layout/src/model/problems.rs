//! Collects mistakes, and judges the form of an element.

use crate::markup::Element;
use crate::{Fault, Location, Text, suggest, value};

/// Mistakes that have a location, in the order that they were found.
#[derive(Debug, Clone, Default)]
pub(crate) struct Problems(pub Vec<(Location, Fault)>);

impl Problems {
    pub fn add(&mut self, location: Location, fault: Fault) {
        self.0.push((location, fault));
    }

    /// Reports the attributes that are unknown, repeated or missing. A required one ends in `!`.
    pub fn attributes(&mut self, element: &Element, allowed: &[&str]) {
        let tag = &element.name;
        let names = || allowed.iter().map(|name| name.trim_end_matches('!'));
        let (mut given, mut meant) = (0u32, Vec::new());
        for name in element.attributes.iter().map(|attribute| &attribute.name) {
            let fault = match names().position(|allowed| *name == allowed) {
                Some(index) if given & (1 << index) == 0 => {
                    given |= 1 << index;
                    continue;
                }
                Some(_) => Fault::error("attribute", format!("`<{tag}>` has `{name}` twice"))
                    .help("remove one"),
                None => {
                    meant.extend(suggest::did_you_mean(name, names()));
                    Fault::error("attribute", format!("`<{tag}>` has no attribute `{name}`"))
                        .maybe_help(suggest::choices(name, names()))
                        .help("remove it")
                }
            };
            self.add(name.location, fault);
        }
        for (index, name) in allowed.iter().enumerate() {
            if given & (1 << index) == 0
                && let Some(name) = name.strip_suffix('!').filter(|name| !meant.contains(name))
            {
                let fault = Fault::error("attribute", format!("`<{tag}>` lacks its `{name}`"));
                self.add(tag.location, fault.help(format!("add `{name}=\"…\"`")));
            }
        }
    }

    /// The value of a boolean attribute, if it is there and is a boolean.
    pub fn flag(&mut self, element: &Element, name: &str) -> Option<bool> {
        let text = element.attribute(name)?;
        value::parse_bool(text)
            .map_err(|fault| self.add(text.location, fault))
            .ok()
    }

    /// Reports an element that is not allowed in `parent`, where those in `allowed` can.
    pub fn misplaced(&mut self, element: &Element, parent: &Text, allowed: &[&str]) {
        let name = &element.name;
        let help = suggest::choices(name, allowed.iter().copied());
        let fault = Fault::error(
            "element",
            format!("`<{name}>` is not allowed in `<{parent}>`"),
        );
        self.add(name.location, fault.maybe_help(help).help("remove it"));
    }

    /// Reports every element inside one that takes none.
    pub fn childless(&mut self, element: &Element) {
        for child in &element.children {
            self.misplaced(child, &element.name, &[]);
        }
    }
}

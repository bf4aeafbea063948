//! Custom tags: the elements that a class parses itself.

mod accessibility;
mod breakpoints;
mod constraints;
mod form;
mod layout;
mod offsets;
mod pango_attributes;
mod schema;
mod size_groups;
mod stores;
mod styles;

use super::checker::has_known_rules;
use super::{Checker, gtk3};
use crate::catalogue::Library;
use crate::markup::Element;
use crate::model::Child;
use crate::{Fault, Object, Text, suggest};
use schema::Tag;
use std::collections::HashSet;

/// The elements of GtkBuilder itself that may stand in an object.
const BUILT_IN: [&str; 4] = ["property", "child", "signal", "binding"];

impl<'a> Checker<'a> {
    pub(super) fn tags(&mut self, object: &'a Object) {
        for element in object.custom() {
            match tags_of(object).find(|tag| element.name == tag.name) {
                Some(tag) => {
                    self.form(element, tag);
                    self.meaning(object, element);
                }
                None => self.unknown_tag(object, element),
            }
        }
        for child in object.children() {
            let columns = child
                .custom
                .iter()
                .filter(|it| it.name == "attributes" && object.is_a("GtkCellLayout"));
            self.distinct(
                "attributes",
                columns
                    .flat_map(|it| &it.children)
                    .filter_map(|it| it.attribute("name")),
            );
            child
                .custom
                .iter()
                .for_each(|element| self.child_tag(object, child, element));
        }
        let responses = object
            .custom()
            .filter(|it| it.name == "responses" && object.class.is_some());
        self.distinct(
            "responses",
            responses
                .flat_map(|it| &it.children)
                .filter_map(|it| it.attribute("id")),
        );
        self.replaced_manager(object);
        self.layout_properties(object);
    }

    /// Checks what the schema cannot say.
    fn meaning(&mut self, object: &'a Object, element: &Element) {
        let items = |name| element.children_named(name);
        let attributes = |item, name| items(item).filter_map(move |item| item.attribute(name));
        match element.name.as_str() {
            "style" => attributes("class", "name").for_each(|name| self.style_class(name)),
            "widgets" => self.size_group(object, attributes("widget", "name")),
            "action-widgets" => items("action-widget")
                .for_each(|it| self.object_of(&it.text, "a dialog", "GtkWidget")),
            "marks" => {
                for Element { text, .. } in items("mark") {
                    if let Err(fault) = self.markup(text, true) {
                        self.report(text.location, fault);
                    }
                }
            }
            "accessibility" => element
                .children
                .iter()
                .for_each(|item| self.accessible(item)),
            "attributes" => items("attribute").for_each(|item| self.pango_attribute(item)),
            "offsets" => self.offsets(object, attributes("offset", "value")),
            "constraints" => self.constraints(object, element),
            "data" => self.store_data(object, element),
            "condition" => self.condition(element),
            "setter" => self.setter(element),
            _ => {}
        }
    }

    fn distinct<'b>(&mut self, what: &str, ids: impl Iterator<Item = &'b Text>) {
        let mut seen = HashSet::new();
        for id in ids.filter(|id| !seen.insert(id.as_str())) {
            let fault = Fault::error("duplicate-name", format!("two {what} are called `{id}`"));
            self.report(id.location, fault.help("rename one of them"));
        }
    }

    fn unknown_tag(&mut self, object: &Object, element: &Element) {
        let name = &element.name;
        if let Some(fault) = gtk3::element(name) {
            return self.report(name.location, fault);
        }
        let names = || tags_of(object).map(|tag| tag.name).chain(BUILT_IN);
        let is_reserved = matches!(
            name.as_str(),
            "template" | "interface" | "lookup" | "closure" | "constant"
        );
        // A subclass may have tags of its own, but one so close to a known tag is a misspelling.
        if has_known_rules(object) || is_reserved || suggest::within(name, names(), 1).is_some() {
            let fault = Fault::error(
                "element",
                format!("`<{name}>` is not allowed in a {}", object.class_name),
            );
            let library = object.class.map_or(Library::Other, |class| class.library());
            self.unknown(
                name.location,
                library,
                fault.maybe_help(suggest::choices(name, names())),
            );
        }
    }

    fn child_tag(&mut self, object: &Object, child: &Child, element: &Element) {
        let name = &element.name;
        let inner = child.object.map(|index| &self.layout[index]);
        let cell =
            inner.filter(|it| object.is_a("GtkCellLayout") && it.location <= element.location());
        if let Some((cell, tag)) = cell.zip(schema::OF_CELLS.iter().find(|tag| *name == tag.name)) {
            self.form(element, tag);
            return self.cell_tag(cell, element);
        }
        let is_the_childs = BUILT_IN.contains(&name.as_str())
            || schema::OF_WIDGETS.iter().any(|tag| *name == tag.name);
        let fault = Fault::error("element", format!("`<{name}>` is not allowed in `<child>`"));
        let fault = match gtk3::element(name) {
            Some(fault) => fault,
            None if is_the_childs => fault.help("move it into the `<object>`"),
            None if has_known_rules(object) || suggest::within(name, ["object"], 1).is_some() => {
                fault.help("a child holds one `<object>`, before anything else")
            }
            None => return,
        };
        self.report(name.location, fault);
    }
}

/// An object of an unknown class is taken for a widget.
fn tags_of(object: &Object) -> impl Iterator<Item = &'static Tag> {
    let has = |class: &str| {
        object
            .class
            .map_or(class == "GtkWidget", |own| own.is_a(class))
    };
    schema::OF_CLASSES
        .iter()
        .filter(move |(class, _)| has(class))
        .flat_map(|(_, tags)| *tags)
}

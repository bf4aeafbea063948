//! Turns the element tree into a [`Layout`], and notes mistakes of form on the way.

mod contents;
mod expressions;
mod objects;

use super::{Attachment, Factory, Layout, ObjectId, Origin, Problems};
use crate::markup::{self, Element, Mapping};
use crate::{Fault, Location, Text, Version, limits, value};
use std::{collections::HashMap, sync::Arc};

pub(crate) fn read(roots: Vec<Element>, origin: &Arc<Origin>) -> Result<Layout, markup::Error> {
    read_document(roots, origin, Location::default(), 0)
}

/// `start` is where to report that there is no element at all.
fn read_document(
    roots: Vec<Element>,
    origin: &Arc<Origin>,
    start: Location,
    depth: usize,
) -> Result<Layout, markup::Error> {
    let stranger = roots.iter().find(|root| root.name != "interface");
    if roots.is_empty() || stranger.is_some() {
        let found = stranger.map_or("nothing".to_owned(), |root| format!("`<{}>`", root.name));
        let fault = Fault::error("element", format!("expected `<interface>`, found {found}"))
            .help("a layout is one `<interface>` element");
        return Err((stranger.map_or(start, Element::location), fault).into());
    }
    let mut layout = Layout {
        origin: Arc::clone(origin),
        objects: Vec::new(),
        ids: HashMap::new(),
        template: None,
        domain: None,
        factories: Vec::new(),
        requires: Vec::new(),
        recent_syntax: Vec::new(),
        translatable: translatable(&roots),
        file: None,
        has_no_foreign_class: Default::default(),
        problems: Problems::default(),
    };
    roots
        .into_iter()
        .for_each(|root| layout.read_interface(root));
    layout.read_factories(depth);
    Ok(layout)
}

fn translatable(elements: &[Element]) -> Vec<(Text, Text)> {
    let (mut pending, mut found) = (Vec::from_iter(elements.iter().rev()), Vec::new());
    while let Some(element) = pending.pop() {
        pending.extend(element.children.iter().rev());
        if let Some(flag) = element.attribute("translatable")
            && value::parse_bool(flag) == Ok(true)
            && !element.text.is_empty()
        {
            found.push((flag.clone(), element.text.clone()));
        }
    }
    found
}

impl Layout {
    fn read_interface(&mut self, interface: Element) {
        self.problems.attributes(&interface, &["domain"]);
        self.domain = interface
            .attribute("domain")
            .cloned()
            .or(self.domain.take());
        for element in interface.children {
            if element.name == "object" || element.name == "template" {
                self.read_object(element, None, Attachment::TopLevel);
            } else if let Some(element) = self.read_anywhere(element) {
                let allowed = ["object", "template", "menu", "requires"];
                self.problems.misplaced(&element, &interface.name, &allowed);
            }
        }
    }

    /// Reads an element that GTK accepts anywhere. Returns any other element.
    fn read_anywhere(&mut self, mut element: Element) -> Option<Element> {
        match element.name.as_str() {
            "menu" => drop(self.read_menu(element, None, Attachment::TopLevel)),
            "placeholder" => self.read_leaf(&mut element),
            "requires" => {
                self.problems.attributes(&element, &["lib!", "version!"]);
                self.read_leaf(&mut element);
                let library = element.attribute("lib").cloned();
                self.requires
                    .extend(library.zip(element.attribute("version").cloned()));
            }
            _ => return Some(element),
        }
        None
    }

    /// Takes the children of an element, except those that GTK accepts anywhere.
    fn own_children(&mut self, element: &mut Element) -> Vec<Element> {
        let children = std::mem::take(&mut element.children).into_iter();
        children.filter_map(|it| self.read_anywhere(it)).collect()
    }

    /// Reports the children of an element that takes none of its own.
    fn read_leaf(&mut self, element: &mut Element) {
        element.children = self.own_children(element);
        self.problems.childless(element);
    }

    fn note_syntax(&mut self, location: Location, what: &'static str, minor: u32) {
        self.recent_syntax
            .push((location, what, Version::new(4, minor)));
    }

    fn read_factories(&mut self, depth: usize) {
        for index in (0..self.objects.len()).map(ObjectId) {
            if self[index].class_name == "GtkBuilderListItemFactory"
                && let Some(bytes) = self[index].property_text("bytes")
            {
                match self.read_factory(bytes, depth + 1) {
                    Ok(layout) => self.factories.push(Factory {
                        object: index,
                        layout,
                    }),
                    Err(error) => self.problems.0.push(*error),
                }
            }
        }
    }

    fn read_factory(&self, bytes: &Text, depth: usize) -> Result<Layout, markup::Error> {
        let (xml, location) = (bytes.trim_ascii(), bytes.location);
        if depth > limits::FACTORY_DEPTH {
            let message = format!(
                "factories nest deeper than the limit of {}",
                limits::FACTORY_DEPTH
            );
            return Err((location, Fault::error("limit", message)).into());
        }
        let mapping = match self.origin.xml().get(location.start..location.end) {
            Some(written) if written == xml => Mapping::Shifted(location.start),
            _ => Mapping::Fixed(location),
        };
        read_document(
            markup::parse_mapped(xml, mapping)?,
            &self.origin,
            location,
            depth,
        )
    }
}

/// Moves an attribute's value out of its element.
fn take(element: &mut Element, name: &str) -> Option<Text> {
    let index = element
        .attributes
        .iter()
        .position(|attribute| attribute.name == name)?;
    Some(element.attributes.remove(index).value)
}

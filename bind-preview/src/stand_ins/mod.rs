//! Rewrites a layout so that GtkBuilder can build it with none of the application's code.
//!
//! `objects` gives every object a class that exists. Then `references` takes out what names an
//! object, a property or a function that does not.

mod objects;
mod placeholder;
mod references;
mod xml;

use crate::source::Source;
use bind_layout::catalogue::{Class, Property};
use bind_layout::markup::{self, Element};
use std::collections::HashMap;

/// A layout that needs no code.
#[derive(Default)]
pub struct Standalone {
    pub xml: String,
    /// The ids of the widgets that are inside no other, with that of the template first.
    pub outermost: Vec<String>,
    pub has_template: bool,
}

struct Rewriter<'a> {
    source: &'a Source,
    /// The layout of a list item factory keeps its `<template>`.
    is_in_factory: bool,
    /// The class that each object with an id now has.
    classes: HashMap<String, &'static Class>,
    template: Option<String>,
    outermost: Vec<String>,
}

impl Rewriter<'_> {
    /// A template may have a property of its own by a name that only newer libraries use.
    fn property_of(&self, class: &'static Class, name: &str) -> Option<&'static Property> {
        (class.property(name)).filter(|it| self.source.options.too_new(name, it.history).is_none())
    }
}

pub fn rewrite(xml: &str, source: &Source, is_in_factory: bool) -> Standalone {
    let mut rewriter = Rewriter {
        source,
        is_in_factory,
        classes: HashMap::new(),
        template: None,
        outermost: Vec::new(),
    };
    let roots = markup::parse(xml.trim_ascii()).unwrap_or_default();
    let mut top: Vec<Element> = roots.into_iter().flat_map(|it| it.children).collect();
    // An `<object>` may stand directly in a `<template>`, but not in the object that this becomes.
    let templates = top.iter_mut().filter(|it| it.name == "template");
    let loose = templates.flat_map(|it| it.children.extract_if(.., |it| it.name == "object"));
    let loose = Vec::from_iter(loose);
    top.splice(..0, loose);
    top.retain_mut(|it| rewriter.top_level(it));
    top.iter_mut().for_each(|it| rewriter.prune(it));
    let (
        mut xml,
        Rewriter {
            mut outermost,
            template,
            ..
        },
    ) = (String::new(), rewriter);
    xml::write(&xml::element("interface", &[], top), &mut xml);
    outermost.sort_by_key(|it| Some(it) != template.as_ref());
    Standalone {
        xml,
        has_template: template.is_some() && outermost.first() == template.as_ref(),
        outermost,
    }
}

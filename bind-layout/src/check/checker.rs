//! What every check has at hand.

use super::Options;
use super::timeline::{Moments, Timeline};
use crate::catalogue::{self, Class, Library};
use crate::model::Problems;
use crate::{AppClass, Fault, Layout, Location, Object, Text, Warning, suggest};
use std::collections::{HashMap, HashSet};

pub(super) struct Checker<'a> {
    /// The layout whose objects are checked: the whole, or that of a factory in it.
    pub layout: &'a Layout,
    pub whole: &'a Layout,
    pub options: &'a Options,
    pub problems: &'a mut Problems,
    pub timeline: Timeline,
    /// The ids that name two objects. Which one is meant depends on the moment.
    pub ambiguous: HashSet<&'a str>,
    app_classes: HashMap<&'a str, Known>,
    /// Whether each name outside the catalogue is a misspelling. Finding that out is slow.
    pub misspellings: HashMap<&'a str, Option<Fault>>,
}

/// What is known of the class of an object or a value.
#[derive(Clone, Copy)]
pub(crate) struct Known {
    pub class: &'static Class,
    /// Whether it is this very class, and no subclass with members of its own.
    pub is_exact: bool,
    /// Whether it has no properties but those of the class.
    pub has_no_other_properties: bool,
    pub has_no_other_signals: bool,
}

impl Known {
    pub fn of(object: &Object) -> Option<Self> {
        Some(Self::new(object.class?, object.has_exact_class()))
    }

    pub fn new(class: &'static Class, is_exact: bool) -> Self {
        Self {
            class,
            is_exact,
            has_no_other_properties: is_exact,
            has_no_other_signals: is_exact,
        }
    }

    /// Whether it may be a `wanted`.
    pub fn may_be(self, wanted: &'static Class) -> bool {
        let subclass_may =
            wanted.is_interface() || self.class.is_interface() || wanted.is_a(self.class.name());
        self.class.is_a(wanted.name()) || (!self.is_exact && subclass_may)
    }
}

/// Whether we know all that an object does with children and custom tags. GIR does not tell that
/// of other libraries.
pub(super) fn has_known_rules(object: &Object) -> bool {
    object.has_exact_class()
        && object
            .class
            .is_some_and(|class| class.library() != Library::Other)
}

impl<'a> Checker<'a> {
    pub fn new(
        layout: &'a Layout,
        whole: &'a Layout,
        options: &'a Options,
        problems: &'a mut Problems,
    ) -> Self {
        let described = |app: &'a AppClass| {
            let known = Known {
                has_no_other_properties: app.has_no_other_properties,
                has_no_other_signals: app.has_no_other_signals,
                ..Known::new(app.class()?, false)
            };
            Some((app.name.as_str(), known))
        };
        Self {
            app_classes: options.app_classes.iter().filter_map(described).collect(),
            layout,
            whole,
            options,
            problems,
            timeline: Timeline::of(layout),
            ambiguous: HashSet::new(),
            misspellings: HashMap::new(),
        }
    }

    pub fn report(&mut self, location: Location, fault: Fault) {
        self.problems.add(location, fault);
    }

    /// The first text that a property is set to, and when.
    pub fn timed_text<'b>(&self, object: &'b Object, name: &str) -> Option<(&'b Text, Moments)> {
        let mut properties = object.properties().enumerate();
        let (index, property) = properties.find(|(_, it)| it.is_named(name))?;
        Some((property.text()?, self.timeline.moments(object.index, index)))
    }

    /// The class in which to look for an object's properties.
    pub fn class_of(&self, object: &Object) -> Option<Known> {
        self.app_class(&object.class_name)
            .or_else(|| Known::of(object))
    }

    pub fn app_class(&self, name: &str) -> Option<Known> {
        self.app_classes.get(name).copied()
    }

    /// The class with a GType name, which may be the template's own.
    pub fn class_named(&self, name: &str) -> Option<Known> {
        if let Some(known) = self.app_class(name) {
            return Some(known);
        }
        let mut templates = [self.layout, self.whole]
            .into_iter()
            .filter_map(Layout::template);
        match templates.find(|template| template.class_name == name) {
            Some(template) => Known::of(template),
            None => Some(Known::new(catalogue::any_class(name)?, true)),
        }
    }

    /// Warns of a name on the template's own class that is nearly one of its parent's.
    pub fn likely_typo(
        &mut self,
        name: &Text,
        class: &Class,
        inherited: impl Iterator<Item = &'static str>,
    ) {
        const SHORTEST: usize = 5;
        if !self.options.without_code || name.len() < SHORTEST {
            return;
        }
        let unrelated =
            inherited.filter(|it| !name.starts_with(it) && !it.starts_with(name.as_str()));
        if let Some(meant) = suggest::within(name, unrelated, 1) {
            let message = format!(
                "`{name}` is not a member of {class}, so the template's own class must define it"
            );
            let fault = Fault::warning(Warning::LikelyTypo, message);
            self.report(
                name.location,
                fault.help(format!("did you mean `{meant}`?")),
            );
        }
    }
}

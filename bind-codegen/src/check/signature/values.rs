//! One value of an event, and the parameters that can take it.

use bind_layout::catalogue::Signal;

use super::arguments::Source;
use crate::{
    check::layout::subject::Subject,
    model::{Borrow, Shape},
};

pub struct Value {
    /// Its place among the signal's own values.
    pub index: usize,
    pub spelt: &'static str,
    pub shape: Shape,
    pub class: Option<Subject>,
    /// The classes that it may be, where the signal declares it as any object.
    narrower: &'static [&'static str],
}

/// Classes whose signals declare a plain object, with the classes that this object can really have.
const UNDECLARED: &[(&str, &[&str])] = &[(
    "GtkSignalListItemFactory",
    &["GtkListItem", "GtkListHeader", "GtkColumnViewRow"],
)];

/// gtk4-rs builds these from raw memory that a `glib::Value` does not describe.
const UNTYPED: &[&str] = &[
    "&[gio::File]",
    "&mut gdk::DragSurfaceSize",
    "&mut gdk::ToplevelSize",
];

impl Value {
    pub fn new(index: usize, spelt: &'static str) -> Self {
        let shape = Shape::spelt(spelt);
        Self {
            index,
            spelt,
            class: shape.class().map(Subject::exactly),
            shape,
            narrower: &[],
        }
    }

    /// The value of a drop, which has whatever type the method wants.
    pub fn dropped(shape: Shape) -> Self {
        Self {
            index: 0,
            spelt: "value: T",
            shape,
            class: None,
            narrower: &[],
        }
    }

    pub fn of_signal(signal: &Signal) -> Vec<Self> {
        let types = &signal.parameter_types;
        let drops_length = signal.rust_parameters.len() < types.len();
        let is_length = |index: &usize| {
            drops_length && *index > 0 && types[index - 1..=*index] == ["gchararray", "gint"]
        };
        let indices = (0..types.len()).filter(|index| !is_length(index));
        let values = indices
            .zip(&signal.rust_parameters)
            .filter(|(_, spelt)| !UNTYPED.contains(spelt));
        let undeclared = UNDECLARED.iter().find(|it| it.0 == signal.owner.name());
        let narrower = undeclared.map_or(&[][..], |it| it.1);
        values
            .map(|(index, spelt)| Self {
                narrower,
                ..Self::new(index, spelt)
            })
            .collect()
    }

    /// `None` where the spelling does not tell.
    pub fn fits(&self, parameter: &Shape) -> Option<bool> {
        let (given, mutable) = (&self.shape, |shape: &Shape| shape.borrow == Borrow::Mutable);
        if mutable(parameter) != mutable(given)
            || (given.optional && !parameter.optional && parameter.is_certain())
        {
            return Some(false);
        }
        if self.is_narrowed_by(parameter) {
            return Some(true);
        }
        if let Some(class) = &self.class {
            return holds(parameter, class)
                .filter(|fits| !fits || parameter.optional || !given.optional);
        }
        let same = parameter.name == given.name || (parameter.is_text() && given.is_text());
        let may_borrow = parameter.borrow == Borrow::Owned || given.borrow != Borrow::Owned;
        let is_class = !parameter.likely_classes().is_empty();
        (same || parameter.is_certain() || is_class || !may_borrow)
            .then_some(same && may_borrow && parameter.optional == given.optional)
    }

    fn is_narrowed_by(&self, parameter: &Shape) -> bool {
        let is_taken = |name: &&str| parameter.likely_classes().iter().any(|it| it.is_a(name));
        self.narrower.iter().any(is_taken)
    }

    pub fn source(&self, parameter: &Shape) -> Source {
        match &self.class {
            _ if self.is_narrowed_by(parameter) => {
                Source::Value(self.index, Box::new(parameter.clone()))
            }
            Some(class) => Source::Object(self.index, class.class_type()),
            None => Source::Value(self.index, Box::new(self.shape.clone())),
        }
    }
}

/// Whether a parameter can hold an object; `None` where the spelling does not tell.
pub fn holds(parameter: &Shape, object: &Subject) -> Option<bool> {
    if parameter
        .likely_classes()
        .iter()
        .any(|class| object.is_a(class.name()) == Some(true))
    {
        return Some(true);
    }
    match parameter.class() {
        Some(class) => object.is_a(class.name()),
        None => (parameter.is_certain() || parameter.is_no_object()).then_some(false),
    }
}

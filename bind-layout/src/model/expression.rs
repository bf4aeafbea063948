//! Expressions, and the types of their values.

use super::{Layout, Translation};
use crate::catalogue::{self, Class};
use crate::{Location, Text};

/// An expression.
#[derive(Debug, Clone)]
pub enum Expression {
    /// `<constant>`, or the text of a `<lookup>`.
    Constant(Constant),
    /// `<lookup>`
    Lookup(Lookup),
    /// `<closure>`
    Closure(Closure),
    /// `<try>`: the first of these that has a value.
    Try(Vec<Expression>, Location),
}

/// A `<constant>`.
#[derive(Debug, Clone)]
pub struct Constant {
    /// Its `type`. Without one, its text is an id.
    pub type_name: Option<Text>,
    /// Its text.
    pub text: Text,
    /// How its text is translated, if it is.
    pub translation: Option<Translation>,
    /// Whether it is the initial value of its type, whatever its text.
    pub initial: bool,
}

/// A `<lookup>`.
#[derive(Debug, Clone)]
pub struct Lookup {
    /// The name of the property.
    pub name: Text,
    /// Its `type`: the class that has the property.
    pub type_name: Option<Text>,
    /// The object to read. Without one, it is the expression's `this`.
    pub of: Option<Box<Expression>>,
}

/// A `<closure>`.
#[derive(Debug, Clone)]
pub struct Closure {
    /// Its `function`.
    pub function: Text,
    /// The GType name of what it returns.
    pub type_name: Text,
    /// The id in its `object`.
    pub object: Option<Text>,
    /// Whether it is swapped, which it is by default when it has an `object`.
    pub swapped: bool,
    /// Its arguments, which follow `this`.
    pub arguments: Vec<Expression>,
}

impl Expression {
    /// Whether this very closure is inside it, at any depth.
    pub fn holds(&self, closure: &Closure) -> bool {
        let is_it = |it: &Self| matches!(it, Self::Closure(it) if std::ptr::eq(it, closure));
        self.descendants().any(is_it)
    }

    /// Where it stands.
    pub fn location(&self) -> Location {
        match self {
            Self::Constant(constant) => constant.text.location,
            Self::Lookup(lookup) => lookup.name.location,
            Self::Closure(closure) => closure.function.location,
            Self::Try(_, location) => *location,
        }
    }

    /// The expressions directly inside it.
    pub fn operands(&self) -> &[Expression] {
        match self {
            Self::Constant(_) => &[],
            Self::Lookup(lookup) => lookup.of.as_deref().map_or(&[], std::slice::from_ref),
            Self::Closure(Closure { arguments, .. }) | Self::Try(arguments, _) => arguments,
        }
    }

    /// Itself and all expressions inside it, in document order.
    pub fn descendants(&self) -> impl Iterator<Item = &Expression> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            pending.extend(next.operands().iter().rev());
            Some(next)
        })
    }

    /// The GType name of its value, where that is known.
    pub fn type_name<'a>(&'a self, layout: &'a Layout) -> Option<&'a str> {
        match self {
            Self::Constant(Constant {
                type_name: Some(name),
                ..
            })
            | Self::Closure(Closure {
                type_name: name, ..
            }) => Some(name),
            Self::Constant(constant) => Some(&layout.object(&constant.text)?.class_name),
            Self::Lookup(lookup) => {
                let class = layout.class_named(lookup.owner(layout)?)?;
                Some(class.property(&lookup.name)?.type_name)
            }
            Self::Try(options, _) => {
                let mut names = options.iter().map(|option| option.type_name(layout));
                let first = names.next()?;
                first.filter(|_| names.all(|name| name == first))
            }
        }
    }
}

impl Lookup {
    /// The GType name of the class in which GTK looks for the property, where that is known.
    pub fn owner<'a>(&'a self, layout: &'a Layout) -> Option<&'a str> {
        self.type_name
            .as_deref()
            .or_else(|| self.of.as_ref()?.type_name(layout))
    }
}

impl Layout {
    /// The catalogue's class for a name. For the template's own class, that is its parent.
    pub fn class_named(&self, name: &str) -> Option<&'static Class> {
        match self.template() {
            Some(template) if template.class_name == name => template.class,
            _ => catalogue::class(name),
        }
    }
}

//! A checked handler: one method on one object, with where each of its arguments comes from.

use crate::{
    check::layout::subject::ClassType,
    listeners::Listener,
    model::{Action, HandlerAttribute, Method, Shape},
};

/// Before an object's index in the layout, this stands for the id that it lacks.
pub const UNNAMED: char = '\0';

pub struct Wire<'a> {
    pub method: &'a Method,
    pub attribute: &'a HandlerAttribute,
    pub on: On<'a>,
    /// As the layout spells it; empty for the root.
    pub id: String,
    /// The field that holds the object, in place of the layout.
    pub field: Option<Holder<'a>>,
    /// The classes that the object must be one of, for a check that comes after this one.
    pub classes: Vec<String>,
    /// `path:line` of an object whose class the build cannot see.
    pub place: Option<String>,
    pub arguments: Vec<Argument>,
    pub outcome: Outcome,
}

#[derive(Clone, Copy)]
pub enum Holder<'a> {
    Field(&'a syn::Ident),
    OnceCell(&'a syn::Ident),
}

pub enum On<'a> {
    Listener(&'static Listener),
    /// An `unseen` signal's values are matched with the parameters at run time.
    Signal {
        name: String,
        after: bool,
        first_wins: bool,
        unseen: bool,
    },
    Action(&'a Action),
    Bind,
    Callback {
        name: String,
        first_wins: bool,
        unseen: bool,
    },
    Closure(String),
}

pub struct Argument {
    /// The parameter, as the user wrote it.
    pub shape: Shape,
    pub source: Source,
}

pub enum Source {
    Emitter(ClassType),
    /// rustc decides which.
    EmitterOrItem(ClassType),
    Item,
    Object(usize, ClassType),
    /// With the type that the event gives it.
    Value(usize, Box<Shape>),
    /// The item, if the view is a row of this type.
    ValueOrItem(usize),
    /// A `<closure>`'s value that may be an object. If that is null, the method is not called.
    UnlessNull(usize),
    ActionParameter,
}

#[derive(Default)]
pub struct Outcome {
    /// It is a `Result`.
    pub fallible: bool,
    /// The type of the value, if there is one, that goes back to the signal.
    pub answer: Option<Shape>,
}

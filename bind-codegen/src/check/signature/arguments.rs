//! The rule that events, closures and actions share: each parameter needs a source, and the
//! return type has to fit. They differ only in the sources that they offer.

use syn::Type;

use crate::{
    check::layout::subject::ClassType,
    component::signals::ViewSignal,
    model::{FieldPath, Method, OwnerKind, Shape},
};

/// How a method is called, and what becomes of its result.
pub struct Signature {
    pub arguments: Vec<Argument>,
    pub outcome: Outcome,
}

pub struct Argument {
    /// The parameter, as the user wrote it.
    pub shape: Shape,
    pub source: Source,
}

pub enum Source {
    Emitter(ClassType),
    /// The emitter, unless rustc finds that the type is the item of the row.
    EmitterOrItem(ClassType),
    Item,
    /// The item of an item listener's event, from the list in the field with this index.
    Listed(usize),
    Object(usize, ClassType),
    /// A value of the event, with the type that the event gives it.
    Value(usize, Box<Shape>),
    /// The item if the view is a row of this type, or else a value of the event.
    ValueOrItem(usize),
    /// A `<closure>`'s value that may be an object. If that is null, the method is not called.
    UnlessNull(usize),
    ActionParameter,
    /// The view that has sent a `#[signal]`.
    Sender(Box<ViewSignal>),
    /// The value of a `#[signal]`.
    Sent(Box<ViewSignal>),
    Dropped,
    /// The new value of a state.
    Changed(FieldPath, OwnerKind),
}

impl Source {
    pub fn is_emitter(&self) -> bool {
        matches!(self, Self::Emitter(_) | Self::EmitterOrItem(_))
    }
}

pub struct Outcome {
    /// The method returns a `Result`.
    pub fallible: bool,
    /// The type of the value, if there is one, that goes back to the signal.
    pub answer: Option<Shape>,
}

/// `source` is asked about each parameter in turn, and gives the message if nothing fits it.
pub fn check(
    method: &Method,
    outcome: syn::Result<Outcome>,
    mut source: impl FnMut(usize, &Type, &Shape) -> Result<Source, String>,
) -> syn::Result<Signature> {
    let argument = |(position, ty)| {
        let shape = Shape::of(ty);
        let source = source(position, ty, &shape).map_err(|it| syn::Error::new_spanned(ty, it))?;
        Ok(Argument { shape, source })
    };
    let arguments: syn::Result<_> = method.parameters.iter().enumerate().map(argument).collect();
    match (arguments, outcome) {
        (Ok(arguments), Ok(outcome)) => Ok(Signature { arguments, outcome }),
        (Err(mut first), second) => {
            first.extend(second.err());
            Err(first)
        }
        (_, Err(error)) => Err(error),
    }
}

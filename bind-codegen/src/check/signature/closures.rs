//! Matches a method with a layout's `<closure>`, whose types are GTypes.

use bind_layout::catalogue;
use syn::Type;

use super::{answers, values::holds};
use crate::{
    check::{
        handlers::wire::{Argument, Outcome, Source},
        layout::subject::{ClassType, Subject},
    },
    model::{Borrow, FUNDAMENTALS, Method, Shape, first_argument, spelling},
};

/// Whether a Rust type is a GType that a layout names; `None` where the build cannot tell.
pub fn is_gtype(shape: &Shape, gtype: &str) -> Option<bool> {
    if let Some(class) = catalogue::class(gtype) {
        return holds(shape, &Subject::exactly(class));
    }
    let is_fundamental = FUNDAMENTALS.iter().any(|it| it.1 == gtype);
    match (shape.fundamental(), shape.library) {
        (Some((_, own, _)), _) => Some(*own == gtype),
        (None, Some(_)) if shape.name == "Value" => Some(true),
        (None, Some(_)) if is_fundamental => Some(false),
        (None, Some(_)) => catalogue::ValueType::named(gtype)
            .map(|_| gtype.to_lowercase().ends_with(&shape.name.to_lowercase())),
        (None, None) => None,
    }
}

/// The arguments of a `<closure>` whose own have these GTypes, where known.
pub fn arguments(method: &Method, given: &[Option<&str>]) -> syn::Result<Vec<Argument>> {
    let mut rest = given.iter().enumerate();
    let argument = |ty: &Type| {
        let shape = Shape::of(ty);
        let fits = |gtype: &Option<&str>| {
            gtype.is_none_or(|gtype| {
                (gtype == "GObject" && !shape.is_no_object())
                    || is_gtype(&shape, gtype) != Some(false)
            })
        };
        let source = match rest
            .clone()
            .find(|(_, gtype)| fits(gtype))
            .filter(|_| shape.borrow != Borrow::Mutable)
        {
            Some((index, gtype)) => {
                rest.find(|(taken, _)| *taken == index);
                match gtype
                    .map(Subject::named)
                    .filter(|class| class.exact || shape.class().is_some())
                {
                    Some(class) if class.name != "GObject" => {
                        Source::Object(index, class.class_type())
                    }
                    // A list item's `item` is declared as any object, and is taken as what it is.
                    Some(_) => Source::Object(index, ClassType::Unknown),
                    None if !shape.optional && !shape.is_no_object() && shape.name != "Value" => {
                        Source::UnlessNull(index)
                    }
                    None => Source::Value(index, Box::new(shape.clone())),
                }
            }
            None => {
                let given: Vec<_> = given
                    .iter()
                    .map(|gtype| gtype.map_or_else(|| "a value".into(), rust_name))
                    .collect();
                let given = if given.is_empty() {
                    "nothing".into()
                } else {
                    given.join(", ")
                };
                let message = format!(
                    "`{}` takes `{}`, but the layout's `<closure>` passes {given}",
                    method.name,
                    spelling(ty)
                );
                return Err(syn::Error::new_spanned(ty, message));
            }
        };
        Ok(Argument { shape, source })
    };
    method.parameters.iter().map(argument).collect()
}

/// "`f64` (gdouble)"
pub fn rust_name(gtype: &str) -> String {
    let fundamental = FUNDAMENTALS
        .iter()
        .find(|it| it.1 == gtype && it.0 != "str")
        .map(|it| it.0.to_owned());
    fundamental
        .or_else(|| Subject::named(gtype).rust_name())
        .map_or_else(|| gtype.to_owned(), |name| format!("`{name}` ({gtype})"))
}

/// What the method gives to a `<closure>` of the type `wanted`.
pub fn outcome(method: &Method, wanted: &str) -> syn::Result<Outcome> {
    // A closure has to give a value, so a `SearchResult` is one, and no alias of `Result<(), _>`.
    let (fallible, value) = match (answers::split(method, true), &method.returns) {
        ((true, None), Some(ty)) if first_argument(ty).is_none() => (false, Some(ty)),
        (split, _) => split,
    };
    let declared = format!("the layout's `<closure>` declares {}", rust_name(wanted));
    if let Some(keyword) = method.asyncness {
        return Err(syn::Error::new(
            keyword,
            "a `<closure>` needs its value at once, so this cannot be `async`",
        ));
    }
    let Some(ty) = value else {
        return Err(syn::Error::new(
            method.name.span(),
            format!("`{}` returns no value, but {declared}", method.name),
        ));
    };
    let shape = Shape::of(ty);
    let fits = match (shape.class(), catalogue::class(wanted)) {
        (Some(returned), Some(_)) => Some(returned.is_a(wanted)),
        _ => is_gtype(&shape, wanted),
    };
    if fits == Some(false) {
        return Err(syn::Error::new_spanned(
            ty,
            format!(
                "`{}` returns `{}`, but {declared}",
                method.name,
                spelling(ty)
            ),
        ));
    }
    Ok(Outcome {
        fallible,
        answer: Some(shape),
    })
}

//! Matches a method with a layout's `<closure>`, whose types are GTypes.

use bind_layout::catalogue;

use super::{
    answers,
    arguments::{self, Outcome, Signature, Source},
    values::holds,
};
use crate::{
    check::layout::subject::{ClassType, Subject},
    model::{Borrow, FUNDAMENTALS, Method, Shape, first_argument, spelling},
    report::{refuse, refuse_at},
};

/// Whether a Rust type is a GType that a layout names; `None` where the build cannot tell.
fn is_gtype(shape: &Shape, gtype: &str) -> Option<bool> {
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

/// `given` has the GType of each of the closure's arguments, where known, and `wanted` its own.
pub fn check(method: &Method, given: &[Option<&str>], wanted: &str) -> syn::Result<Signature> {
    let mut rest = given.iter().enumerate();
    arguments::check(method, outcome(method, wanted), |_, ty, shape| {
        let fits = |gtype| {
            (gtype == "GObject" && !shape.is_no_object()) || is_gtype(shape, gtype) != Some(false)
        };
        match rest.find(|(_, gtype)| gtype.is_none_or(fits)) {
            Some((index, gtype)) if shape.borrow != Borrow::Mutable => {
                Ok(source(index, *gtype, shape))
            }
            _ => {
                let names = given
                    .iter()
                    .map(|it| it.map_or_else(|| "a value".into(), rust_name));
                let names = Vec::from_iter(names).join(", ");
                let names = if given.is_empty() { "nothing" } else { &names };
                let (name, ty) = (&method.name, spelling(ty));
                Err(format!(
                    "`{name}` takes `{ty}`, but the layout's `<closure>` passes {names}"
                ))
            }
        }
    })
}

fn source(index: usize, gtype: Option<&str>, parameter: &Shape) -> Source {
    let class = gtype.map(Subject::named);
    match class.filter(|class| class.exact || parameter.class().is_some()) {
        Some(class) if class.name != "GObject" => Source::Object(index, class.class_type()),
        // A list item's `item` is declared as any object, so the parameter may name its class.
        Some(_) => Source::Object(index, ClassType::Unknown),
        None if !parameter.optional && !parameter.is_no_object() && parameter.name != "Value" => {
            Source::UnlessNull(index)
        }
        None => Source::Value(index, Box::new(parameter.clone())),
    }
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
fn outcome(method: &Method, wanted: &str) -> syn::Result<Outcome> {
    // A closure has to give a value, so `SearchResult` names one here. It is no alias of `Result`.
    let (fallible, value) = match (answers::split(method, true), &method.returns) {
        ((true, None), Some(ty)) if first_argument(ty).is_none() => (false, Some(ty)),
        (split, _) => split,
    };
    let name = &method.name;
    let declared = format!("the layout's `<closure>` declares {}", rust_name(wanted));
    if let Some(keyword) = method.asyncness {
        return refuse_at(
            keyword,
            "a `<closure>` needs its value at once, so this cannot be `async`",
        );
    }
    let Some(ty) = value else {
        return refuse(name, format!("`{name}` returns no value, but {declared}"));
    };
    let shape = Shape::of(ty);
    let fits = match (shape.class(), catalogue::class(wanted)) {
        (Some(returned), Some(_)) => Some(returned.is_a(wanted)),
        _ => is_gtype(&shape, wanted),
    };
    if fits == Some(false) {
        return refuse(
            ty,
            format!("`{name}` returns `{}`, but {declared}", spelling(ty)),
        );
    }
    let answer = Some(shape);
    Ok(Outcome { fallible, answer })
}

//! What a handler returns: nothing, its signal's answer, or either of them in a `Result`.

use syn::Type;

use crate::{
    check::handlers::wire::Outcome,
    model::{Method, Shape, first_argument, is_unit, spelling},
};

/// Whether the method returns a `Result`, and the value that it returns, inside that or not.
pub fn split(method: &Method, may_answer: bool) -> (bool, Option<&Type>) {
    let Some(ty) = &method.returns else {
        return (false, None);
    };
    let shape = Shape::of(ty);
    // Where nothing else can be returned, an unknown name is an alias of a `Result`.
    let is_result = shape.name.ends_with("Result")
        || (!may_answer && !shape.is_certain() && !shape.is_no_object());
    if is_result && !shape.optional {
        (true, first_argument(ty).filter(|value| !is_unit(value)))
    } else {
        (false, Some(ty))
    }
}

/// `event` names what the method handles, and `wanted` is the Rust type of its answer.
pub fn outcome(method: &Method, event: &str, wanted: Option<&str>) -> syn::Result<Outcome> {
    // A type with an argument, as in `Checked<bool>`, is the answer only if it has the answer's name.
    let may_be = |wanted| {
        let has_other_name = |ty| Shape::of(ty).name != Shape::spelt(wanted).name;
        !method
            .returns
            .as_ref()
            .is_some_and(|ty| first_argument(ty).is_some() && has_other_name(ty))
    };
    let (fallible, Some(ty)) = split(method, wanted.is_some_and(may_be)) else {
        return Ok(Outcome {
            fallible: method.returns.is_some(),
            answer: None,
        });
    };
    let (name, returned) = (&method.name, spelling(ty));
    let Some(wanted) = wanted else {
        let message = format!(
            "`{name}` returns `{returned}`, but {event} takes no answer\nhelp: return `()`, or `Result<(), _>`"
        );
        return Err(syn::Error::new_spanned(ty, message));
    };
    let (given, answer) = (Shape::of(ty), Shape::spelt(wanted));
    if given.is_certain() && (given.optional, &given.name) != (answer.optional, &answer.name) {
        let message = format!(
            "`{name}` returns `{returned}`, but {event} wants `{wanted}`\nhelp: return that, or `()` to go on"
        );
        return Err(syn::Error::new_spanned(ty, message));
    }
    Ok(Outcome {
        fallible,
        answer: Some(answer),
    })
}

/// The outcome for a signal that the build cannot see.
pub fn unseen(method: &Method) -> Outcome {
    let (fallible, value) = split(method, true);
    Outcome {
        fallible,
        answer: value.map(Shape::of),
    }
}

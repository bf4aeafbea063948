//! What a handler returns: nothing, its signal's answer, or either of them in a `Result`.

use syn::Type;

use super::arguments::Outcome;
use crate::{
    model::{Method, Shape, first_argument, is_unit, spelling},
    report::refuse,
};

/// Whether the method returns a `Result`, and the type of the value that it gives on success.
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
    let is_wrapper = |ty, wanted| {
        first_argument(ty).is_some() && Shape::of(ty).name != Shape::spelt(wanted).name
    };
    let may_answer =
        wanted.is_some_and(|wanted| !method.returns.iter().any(|ty| is_wrapper(ty, wanted)));
    let (fallible, value) = split(method, may_answer);
    let answer = wanted.filter(|_| value.is_some()).map(Shape::spelt);
    let differs = |given: Shape, answer: &Shape| {
        given.is_certain() && (given.optional, &given.name) != (answer.optional, &answer.name)
    };
    let Some(ty) = value.filter(|ty| answer.as_ref().is_none_or(|it| differs(Shape::of(ty), it)))
    else {
        return Ok(Outcome { fallible, answer });
    };
    let wants = match wanted {
        Some(wanted) => {
            format!("wants `{wanted}`\nhelp: return that, or `()` to let the event go on")
        }
        None => "takes no answer\nhelp: return `()`, or `Result<(), _>`".into(),
    };
    let (name, returned) = (&method.name, spelling(ty));
    refuse(
        ty,
        format!("`{name}` returns `{returned}`, but {event} {wants}"),
    )
}

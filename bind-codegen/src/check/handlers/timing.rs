//! What follows from a handler that runs after its event: an async or a debounced one.

use syn::spanned::Spanned;

use super::wire::{On, Wire};
use crate::{
    listeners::{Listener, Role},
    model::{Borrow, HandlerAttribute, Method, spelling},
    report::refuse_at,
};

pub fn check_overlap(method: &Method, attribute: &HandlerAttribute) -> syn::Result<()> {
    let (Some((_, span)), None) = (attribute.overlap, method.asyncness) else {
        return Ok(());
    };
    let name = &method.name;
    let message =
        format!("only the calls of an `async` handler can overlap, and `{name}` is not `async`");
    refuse_at(span, message)
}

/// Such a handler can neither answer the event nor change its arguments.
pub fn check_is_in_time(wire: &Wire<'_>) -> syn::Result<()> {
    let (span, kind) = match (wire.method.asyncness, &wire.attribute.debounce_ms) {
        (Some(keyword), _) => (keyword, "an async"),
        (None, Some(pause)) => (pause.span(), "a debounced"),
        (None, None) => return Ok(()),
    };
    let mut shapes = wire
        .signature
        .arguments
        .iter()
        .map(|argument| &argument.shape);
    let message = if let On::Listener(Listener {
        name,
        role: Role::Draw | Role::Drag,
        ..
    }) = wire.on
    {
        format!(
            "{kind} handler runs too late for `#[{name}]`\nhelp: prepare the data in another handler, and keep it in a `State`"
        )
    } else if let (Some(_), Some(returned)) = (&wire.signature.outcome.answer, &wire.method.returns)
    {
        format!(
            "{kind} handler cannot return `{}`: the signal needs its answer at once\nhelp: return `()` to let the event go on, or answer from a plain handler",
            spelling(returned)
        )
    } else if let Some(in_place) = shapes.find(|shape| shape.borrow == Borrow::Mutable) {
        format!(
            "{kind} handler runs too late to change a `&mut {}`",
            spelling(&in_place.core)
        )
    } else {
        return Ok(());
    };
    refuse_at(span, message)
}

//! The signature of a listener's method. Dragging and dropping leave a type to the method.

use super::{
    answers,
    arguments::{Outcome, Signature, Source},
    parameters::Offer,
    values::{Value, holds},
};
use crate::{
    check::layout::subject::Subject,
    listeners::{Listener, Role},
    model::{Borrow, Method, Shape, spelling},
    report::refuse,
};

/// `listed` says whether a parameter is the item of a list.
pub fn check(
    listener: &Listener,
    emitter: Subject,
    method: &Method,
    listed: impl Fn(&Shape) -> Option<Source>,
) -> syn::Result<Signature> {
    let first = usize::from(listener.role == Role::Drop);
    let values = listener.values.iter().zip(first..);
    let event = Offer {
        name: format!("`#[{}]`", listener.name),
        emitter,
        values: values.map(|(it, index)| Value::new(index, it)).collect(),
        answer: listener.answer,
    };
    match listener.role {
        Role::Drag => event.check_with(method, dragged(method), listed),
        Role::Drop => dropped(event, method),
        _ => event.check_with(method, event.outcome(method), listed),
    }
}

fn dragged(method: &Method) -> syn::Result<Outcome> {
    let (fallible, Some(ty)) = answers::split(method, true) else {
        let message =
            "an `#[on_drag]` method returns what is dragged: files, text or a value of your own";
        return refuse(&method.name, message);
    };
    let shape = Shape::of(ty);
    if shape.borrow != Borrow::Owned && !shape.is_text() {
        let message = format!(
            "a drag outlasts the call, so it cannot carry a `{}`\nhelp: return a clone, or the item's id",
            spelling(ty)
        );
        return refuse(ty, message);
    }
    check_carried(&shape)?;
    let answer = Some(shape);
    Ok(Outcome { fallible, answer })
}

/// The dropped value is the first parameter after the emitter.
fn dropped(mut event: Offer, method: &Method) -> syn::Result<Signature> {
    let is_emitter = |shape: Shape| match holds(&shape, &event.emitter) {
        Some(holds) if holds || event.emitter.exact => holds,
        _ => shape.class().is_some_and(|it| it.is_widget()),
    };
    let first = method.parameters.first().map(Shape::of);
    let position = usize::from(first.is_some_and(is_emitter));
    let Some(ty) = method.parameters.get(position) else {
        let message = "an `#[on_drop]` method takes what is dropped\nhelp: add a parameter, such as `files: Vec<gio::File>`, `text: &str` or a value of your own";
        return refuse(&method.name, message);
    };
    let shape = Shape::of(ty);
    if shape.optional || shape.borrow == Borrow::Mutable {
        let core = spelling(&shape.core);
        return refuse(
            ty,
            format!("a drop gives its value as `{core}` or `&{core}`"),
        );
    }
    check_carried(&shape)?;
    event.values.insert(0, Value::dropped(shape));
    let mut signature = event.check(method)?;
    signature.arguments[position].source = Source::Dropped;
    Ok(signature)
}

/// These would count as values of the application's own, and never meet another program's.
fn check_carried(shape: &Shape) -> syn::Result<()> {
    let instead = match (shape.library, &*shape.name) {
        (Some("gdk"), "FileList") => "`Vec<gio::File>`",
        (Some("glib"), "Value") => "the type inside it",
        (Some("gdk"), "Paintable" | "MemoryTexture") | (Some("gdk_pixbuf"), "Pixbuf") => {
            "`gdk::Texture`"
        }
        _ => return Ok(()),
    };
    let ty = spelling(&shape.core);
    refuse(
        &shape.core,
        format!("a `{ty}` is not dragged or dropped as it is\nhelp: use {instead}"),
    )
}

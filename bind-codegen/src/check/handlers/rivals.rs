//! Handlers of one event that get in each other's way.

use bind_layout::names::UNNAMED;

use super::wire::{On, Wire};
use crate::{
    check::signature::arguments::Source,
    listeners::Role,
    model::{Borrow, Shape, first_argument, spelling},
    report::Report,
};

/// A method must not be connected to one event twice, and two methods must not both answer it.
pub fn check(wire: &Wire<'_>, earlier: &[Wire<'_>], report: &mut Report) {
    fn event<'a>(wire: &'a Wire<'_>) -> Option<(&'a str, &'a str)> {
        match &wire.on {
            On::Listener(listener) => Some((&wire.id, listener.name)),
            On::Signal(signal) => Some((&wire.id, &signal.name)),
            _ => None,
        }
    }
    let Some(own) = event(wire) else {
        return;
    };
    let role = wire.role();
    let object = match wire.id.as_str() {
        "" => "the root".into(),
        id if id.starts_with(UNNAMED) => "one object".into(),
        id => format!("`{id}`"),
    };
    for other in earlier.iter().filter(|other| event(other) == Some(own)) {
        let message = if other.method.name == wire.method.name {
            format!("`{}` is connected to {object} twice", wire.method.name)
        } else if role != Role::Hear {
            if dropped(other) != dropped(wire) {
                continue;
            }
            let what = dropped(wire)
                .map(|it| format!(" for {it}"))
                .unwrap_or_default();
            format!(
                "`{}` is the `#[{}]` of {object}{what} already",
                other.method.name, own.1
            )
        } else if other.signature.outcome.answer.is_some()
            && wire.signature.outcome.answer.is_some()
        {
            let (first, second) = (&other.method.name, &wire.method.name);
            format!(
                "`{first}` and `{second}` both answer `{}` of {object}, so one can hide the other\nhelp: merge them, or let one return `()`",
                own.1
            )
        } else {
            continue;
        };
        report.clash(&other.method.condition, wire.attribute.name.span(), message);
    }
}

/// What a method takes from a drop. Only one method gets each drop.
fn dropped(wire: &Wire<'_>) -> Option<String> {
    let mut arguments = wire.signature.arguments.iter();
    let shape = &arguments
        .find(|it| matches!(it.source, Source::Dropped))?
        .shape;
    let element = match &shape.core {
        syn::Type::Slice(slice) => Some(&*slice.elem),
        core => first_argument(core).filter(|_| shape.name == "Vec"),
    };
    let single = element.map_or_else(|| shape.clone(), Shape::of);
    Some(match (single.library, &*single.name) {
        _ if shape.is_text() => "text".into(),
        (Some("gio"), "File") | (_, "PathBuf") => "files".into(),
        (_, "Path") if single.borrow == Borrow::Shared => "files".into(),
        _ => format!("`{}`", spelling(&shape.core)),
    })
}

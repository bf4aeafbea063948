//! Handlers of one event that get in each other's way.

use bind_layout::names::UNNAMED;

use super::wire::{On, Wire};
use crate::report::Report;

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
    let object = match wire.id.as_str() {
        "" => "the root".into(),
        id if id.starts_with(UNNAMED) => "one object".into(),
        id => format!("`{id}`"),
    };
    for other in earlier.iter().filter(|other| event(other) == Some(own)) {
        let message = if other.method.name == wire.method.name {
            format!("`{}` is connected to {object} twice", wire.method.name)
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

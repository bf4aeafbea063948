//! Matches a method's parameters with what its event has: by type, and in order.

use bind_layout::catalogue::Class;
use syn::Type;

use super::{
    answers,
    arguments::{self, Argument, Outcome, Signature, Source},
    values::{Value, holds},
};
use crate::{
    check::layout::subject::Subject,
    model::{Borrow, Method, Shape, spelling},
    report::refuse,
};

/// What an event offers to a handler.
pub struct Offer {
    /// "`#[on_click]`", "`value-changed`"
    pub name: String,
    pub emitter: Subject,
    pub values: Vec<Value>,
    /// The Rust type that a handler may return.
    pub answer: Option<&'static str>,
}

impl Offer {
    pub fn check(&self, method: &Method) -> syn::Result<Signature> {
        self.check_with(method, self.outcome(method), |_| None)
    }

    pub fn outcome(&self, method: &Method) -> syn::Result<Outcome> {
        answers::outcome(method, &self.name, self.answer)
    }

    /// `extra` is asked first about each parameter. What it gives may stand at any place.
    pub fn check_with(
        &self,
        method: &Method,
        outcome: syn::Result<Outcome>,
        extra: impl Fn(&Shape) -> Option<Source>,
    ) -> syn::Result<Signature> {
        // `None` while the emitter can still be taken, then the number of values that are used up.
        let mut used = None;

        let signature = arguments::check(method, outcome, |position, ty, shape| {
            let left = method.parameters.len() - position - 1;
            let source = extra(shape).or_else(|| self.source(shape, &mut used, left));
            source.ok_or_else(|| self.mismatch(method, ty, shape, used.is_some()))
        })?;
        self.refuse_ambiguity(method, &signature.arguments)?;
        Ok(signature)
    }

    /// `page: &gtk::Widget` on `switch-page` would be the notebook, which is a widget too.
    fn refuse_ambiguity(&self, method: &Method, arguments: &[Argument]) -> syn::Result<()> {
        let [Argument { shape, source }, rest @ ..] = arguments else {
            return Ok(());
        };
        let classes = shape.likely_classes();
        let names = |it: &Subject| it.exact && it.known.is_some_and(|it| classes.contains(&it));
        let is_open = source.is_emitter() && !names(&self.emitter);
        let is_taken = |value: &Value| {
            rest.iter()
                .any(|it| matches!(it.source, Source::Object(index, _) if index == value.index))
        };
        let is_meant = |value: &&Value| {
            value.class.as_ref().is_some_and(names) && !value.shape.optional && !is_taken(value)
        };
        let Some(value) = self.values.iter().find(is_meant).filter(|_| is_open) else {
            return Ok(());
        };
        let (event, given) = (&self.name, value.spelt);
        let emitter = self.emitter.rust_name().unwrap_or_else(|| "Emitter".into());
        let message = format!(
            "this could be the emitter of {event}, or its value `{given}`\nhelp: for the emitter, take `&{emitter}`; for the value, add a `&{emitter}` parameter before this one"
        );
        refuse(&method.parameters[0], message)
    }

    /// `left` is the number of parameters after this one.
    fn source(&self, parameter: &Shape, used: &mut Option<usize>, left: usize) -> Option<Source> {
        let is_plain = !parameter.optional && parameter.borrow != Borrow::Mutable;
        let as_emitter = if used.is_none() && is_plain {
            holds(parameter, &self.emitter)
        } else {
            Some(false)
        };
        let emitter = || self.emitter.class_type();
        if as_emitter == Some(true) {
            *used = Some(0);
            // A bare `&Picture` may as well be the application's own type of that name.
            let may_be_namesake = may_be_item(parameter)
                && parameter.likely_classes().iter().any(|it| it.is_widget());
            return Some(if may_be_namesake {
                Source::EmitterOrItem(emitter())
            } else {
                Source::Emitter(emitter())
            });
        }
        let rest = || self.values.iter().enumerate().skip(used.unwrap_or(0));
        let mut found = rest().find(|(_, value)| value.fits(parameter) == Some(true));
        if found.is_none() && may_be_item(parameter) {
            let may_be_emitter =
                as_emitter.is_none() || (used.is_none() && parameter.class().is_some());
            return Some(if may_be_emitter {
                Source::EmitterOrItem(emitter())
            } else {
                Source::Item
            });
        }
        // The type may be an alias of a value's type, which rustc will check.
        let is_spare = as_emitter.is_some() || left < self.values.len();
        found =
            found.or_else(|| rest().find(|(_, value)| is_spare && value.fits(parameter).is_none()));
        if found.is_none() && as_emitter.is_none() {
            *used = Some(0);
            return Some(Source::Emitter(emitter()));
        }
        let (position, value) = found?;
        *used = Some(position + 1);
        Some(if parameter.name == "String" && may_be_item(parameter) {
            Source::ValueOrItem(value.index)
        } else {
            value.source(parameter)
        })
    }

    fn mismatch(&self, method: &Method, ty: &Type, shape: &Shape, has_begun: bool) -> String {
        let emitter = self.emitter.rust_name().map(|name| format!("`&{name}`"));
        let mut offered = emitter.unwrap_or_else(|| "the emitter".into());
        offered.extend(self.values.iter().map(|it| format!(", `{}`", it.spelt)));
        let fits = |value: &Value| value.fits(shape) == Some(true);
        let is_given = holds(shape, &self.emitter) == Some(true) || self.values.iter().any(fits);
        let place = if has_begun && is_given {
            " at this place"
        } else {
            ""
        };
        let help = match self.values[..] {
            [] => format!("it gives only {offered}"),
            _ => format!("take any of {offered}, in this order"),
        };
        let (name, event, ty) = (&method.name, &self.name, spelling(ty));
        format!("`{name}` takes `{ty}`, which {event} does not give{place}\nhelp: {help}")
    }
}

/// A row's item is taken by reference, and is neither a widget nor another type of GTK's events.
pub fn may_be_item(parameter: &Shape) -> bool {
    const OF_EVENTS: &[&str] = &["Event", "ParamSpec", "TextIter", "Value", "Variant"];
    let is_ours = parameter.library.is_some()
        && (OF_EVENTS.contains(&&*parameter.name)
            || parameter.class().is_some_and(Class::is_widget));
    let is_sized =
        matches!(parameter.core, Type::Path(_) | Type::Tuple(_)) && parameter.name != "str";
    parameter.borrow == Borrow::Shared && !parameter.optional && is_sized && !is_ours
}

/// A signal that the build cannot see. Its values are matched with the parameters at run time.
pub fn unseen(method: &Method) -> syn::Result<Signature> {
    let (fallible, answer) = answers::split(method, true);
    let outcome = Outcome {
        fallible,
        answer: answer.map(Shape::of),
    };
    arguments::check(method, Ok(outcome), |index, _, shape| match shape.borrow {
        Borrow::Mutable => {
            Err("the build cannot see this signal, so its handler cannot take a `&mut`".into())
        }
        _ if may_be_item(shape) => Ok(Source::ValueOrItem(index)),
        _ => Ok(Source::Value(index, Box::new(shape.clone()))),
    })
}

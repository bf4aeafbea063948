//! Matches a method's parameters with what its event has: by type, and in order.

use bind_layout::catalogue::Class;
use syn::Type;

use super::values::{Value, holds};
use crate::{
    check::{
        handlers::wire::{Argument, Source},
        layout::subject::Subject,
    },
    model::{Borrow, Method, Shape, spelling},
};

/// What an event offers to a handler.
pub struct Offer {
    /// "`#[on_click]`", "`value-changed`"
    pub name: String,
    pub emitter: Subject,
    pub values: Vec<Value>,
}

impl Offer {
    pub fn arguments(&self, method: &Method) -> syn::Result<Vec<Argument>> {
        // `None` while the emitter is still to be had, then the number of values that are used up.
        let mut used = None;
        let mut left = method.parameters.len();
        let argument = |ty: &Type| {
            let shape = Shape::of(ty);
            left -= 1;
            let source = self
                .source(&shape, &mut used, left)
                .ok_or_else(|| self.mismatch(method, ty, &shape, used))?;
            Ok(Argument { shape, source })
        };
        let arguments: Vec<_> = method
            .parameters
            .iter()
            .map(argument)
            .collect::<syn::Result<_>>()?;
        self.refuse_ambiguity(method, &arguments)?;
        Ok(arguments)
    }

    /// `page: &gtk::Widget` on `switch-page` would be the notebook, which is a widget too.
    fn refuse_ambiguity(&self, method: &Method, arguments: &[Argument]) -> syn::Result<()> {
        let Some((
            Argument {
                shape,
                source: Source::Emitter(_) | Source::EmitterOrItem(_),
            },
            rest,
        )) = arguments.split_first()
        else {
            return Ok(());
        };
        let names = |subject: &Subject| {
            subject.exact
                && shape
                    .likely_classes()
                    .iter()
                    .any(|it| Some(*it) == subject.known)
        };
        let is_taken = |value: &Value| {
            rest.iter()
                .any(|it| matches!(it.source, Source::Object(index, _) if index == value.index))
        };
        let is_meant = |value: &&Value| {
            value.class.as_ref().is_some_and(names) && !value.shape.optional && !is_taken(value)
        };
        let (Some(value), false) = (self.values.iter().find(is_meant), names(&self.emitter)) else {
            return Ok(());
        };
        let (event, given, emitter) = (
            &self.name,
            value.spelt,
            self.emitter.rust_name().unwrap_or_else(|| "Emitter".into()),
        );
        let help = format!(
            "take `&{emitter}` for the emitter; put that before this parameter for the value"
        );
        let message =
            format!("this could be the emitter of {event}, or its value `{given}`\nhelp: {help}");
        Err(syn::Error::new_spanned(&method.parameters[0], message))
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
        // An alias, which rustc will see through.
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

    fn mismatch(
        &self,
        method: &Method,
        ty: &Type,
        shape: &Shape,
        used: Option<usize>,
    ) -> syn::Error {
        let emitter = self
            .emitter
            .rust_name()
            .map_or_else(|| "the emitter".into(), |name| format!("`&{name}`"));
        let offered = [emitter]
            .into_iter()
            .chain(self.values.iter().map(|value| format!("`{}`", value.spelt)));
        let offered = offered.collect::<Vec<_>>().join(", ");
        let is_passed = used.is_some()
            && (holds(shape, &self.emitter) == Some(true)
                || self.values.iter().any(|it| it.fits(shape) == Some(true)));
        let (name, event, ty_text) = (&method.name, &self.name, spelling(ty));
        let place = if is_passed { " at this place" } else { "" };
        let help = if self.values.is_empty() {
            format!("it gives only {offered}")
        } else {
            format!("take any of {offered}, in this order")
        };
        syn::Error::new_spanned(
            ty,
            format!("`{name}` takes `{ty_text}`, which {event} does not give{place}\nhelp: {help}"),
        )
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

/// The arguments of a signal that the build cannot see: those that run time picks for them.
pub fn unseen(method: &Method) -> syn::Result<Vec<Argument>> {
    let argument = |(index, ty)| match Shape::of(ty) {
        shape if shape.borrow == Borrow::Mutable => Err(syn::Error::new_spanned(
            ty,
            "only a signal that the build can see passes a `&mut`",
        )),
        shape if may_be_item(&shape) => Ok(Argument {
            source: Source::ValueOrItem(index),
            shape,
        }),
        shape => Ok(Argument {
            source: Source::Value(index, Box::new(shape.clone())),
            shape,
        }),
    };
    method.parameters.iter().enumerate().map(argument).collect()
}

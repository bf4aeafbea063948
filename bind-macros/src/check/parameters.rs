//! Matches a method's parameters with what its event has: by type, and in order.

use bind_layout::catalogue::Signal;
use syn::Type;

use super::{
    subject::Subject,
    wire::{Argument, Source},
};
use crate::model::{Borrow, Method, Shape, spelling};

/// What an event offers to a handler.
pub struct Event {
    /// "`#[on_click]`", "`value-changed`"
    pub name: String,
    pub emitter: Subject,
    pub values: Vec<Value>,
}

pub struct Value {
    /// Its place among the signal's own values.
    index: usize,
    spelt: &'static str,
    shape: Shape,
    class: Option<Subject>,
}

/// gtk4-rs builds these from raw memory that a `glib::Value` does not describe.
const UNTYPED: &[&str] = &[
    "&[gio::File]",
    "&mut gdk::DragSurfaceSize",
    "&mut gdk::ToplevelSize",
];

impl Value {
    pub fn new(index: usize, spelt: &'static str) -> Self {
        let shape = Shape::spelt(spelt);
        Self {
            index,
            spelt,
            class: shape.class().map(Subject::exactly),
            shape,
        }
    }

    pub fn of_signal(signal: &Signal) -> Vec<Self> {
        let types = &signal.parameter_types;
        let drops_length = signal.rust_parameters.len() < types.len();
        let is_length = |index: &usize| {
            drops_length && *index > 0 && types[index - 1..=*index] == ["gchararray", "gint"]
        };
        let indices = (0..types.len()).filter(|index| !is_length(index));
        let values = indices
            .zip(&signal.rust_parameters)
            .filter(|(_, spelt)| !UNTYPED.contains(spelt));
        values
            .map(|(index, spelt)| Self::new(index, spelt))
            .collect()
    }

    /// `None` where the spelling does not tell.
    fn fits(&self, parameter: &Shape) -> Option<bool> {
        let (given, mutable) = (&self.shape, |shape: &Shape| shape.borrow == Borrow::Mutable);
        if mutable(parameter) != mutable(given)
            || (given.optional && !parameter.optional && parameter.is_certain())
        {
            return Some(false);
        }
        if let Some(class) = &self.class {
            return holds(parameter, class)
                .filter(|fits| !fits || parameter.optional || !given.optional);
        }
        let same = parameter.name == given.name || (parameter.is_text() && given.is_text());
        let may_borrow = parameter.borrow == Borrow::Owned || given.borrow != Borrow::Owned;
        let is_class = !parameter.likely_classes().is_empty();
        (same || parameter.is_certain() || is_class || !may_borrow)
            .then_some(same && may_borrow && parameter.optional == given.optional)
    }

    fn source(&self) -> Source {
        match &self.class {
            Some(class) => Source::Object(self.index, class.class_type()),
            None => Source::Value(self.index, Box::new(self.shape.clone())),
        }
    }
}

/// Whether a parameter can hold an object; `None` where the spelling does not tell.
pub fn holds(parameter: &Shape, object: &Subject) -> Option<bool> {
    if parameter
        .likely_classes()
        .iter()
        .any(|class| object.is_a(class.name()) == Some(true))
    {
        return Some(true);
    }
    match parameter.class() {
        Some(class) => object.is_a(class.name()),
        None => (parameter.is_certain() || parameter.is_no_object()).then_some(false),
    }
}

impl Event {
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
                source: Source::Emitter(_),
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
            return Some(Source::Emitter(emitter()));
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
        Some(value.source())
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
    let is_ours =
        parameter.library.is_some() && parameter.class().is_none_or(|class| class.is_widget());
    parameter.borrow == Borrow::Shared
        && !parameter.optional
        && !["str", ""].contains(&&*parameter.name)
        && !is_ours
}

/// The arguments of a signal that the build cannot see: those that run time picks for them.
pub fn unseen(method: &Method) -> syn::Result<Vec<Argument>> {
    let argument = |(index, ty)| match Shape::of(ty) {
        shape if shape.borrow == Borrow::Mutable => Err(syn::Error::new_spanned(
            ty,
            "only a signal that the build can see passes a `&mut`",
        )),
        shape => Ok(Argument {
            source: Source::Value(index, Box::new(shape.clone())),
            shape,
        }),
    };
    method.parameters.iter().enumerate().map(argument).collect()
}

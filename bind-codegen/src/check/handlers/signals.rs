//! Signals by name: the class has one, and the method fits it.

use bind_layout::catalogue::{self, Class, Signal};

use super::{
    block::Site,
    wire::{On, Wire},
};
use crate::{
    check::{
        layout::{load, subject::Subject},
        signature::{
            answers,
            parameters::{self, Offer},
            values::Value,
        },
    },
    model::{LayoutOptions, Name},
    report::{nearest, with_help},
};

/// The spelling that GObject compares: a property in a detail has dashes, any other detail is text.
pub fn canonical(name: &str) -> String {
    match name.split_once("::") {
        Some((signal, detail)) if signal != "notify" => {
            format!("{}::{detail}", signal.replace('_', "-"))
        }
        _ => name.replace('_', "-"),
    }
}

/// `None` for a signal that only run time can find.
pub fn find_signal(
    subject: &Subject,
    name: &Name,
    describe: impl Fn() -> String,
) -> syn::Result<Option<&'static Signal>> {
    let (base, detail) = name
        .text
        .split_once("::")
        .map_or((&*name.text, None), |(base, detail)| (base, Some(detail)));
    let refuse = |message, help| Err(syn::Error::new(name.span, with_help(message, help)));
    let class = subject.known.or_else(|| catalogue::class("GObject"));
    let Some((class, signal)) = class.and_then(|class| Some((class, class.signal(base)?))) else {
        let Some(class) = class.filter(|_| subject.exact) else {
            return Ok(None);
        };
        let as_property = class
            .property(base)
            .map(|it| format!("for that property, write `\"notify::{}\"`", it.name));
        let help =
            nearest(base, class.signals().map(|it| it.name)).map(|help| help.replace('-', "_"));
        return refuse(
            format!("{} has no signal `{base}`", describe()),
            as_property.or(help).or_else(|| own_signals(class)),
        );
    };
    let mut history = signal.history;
    match detail {
        Some(_) if !signal.detailed => {
            return refuse(
                format!("`{base}` takes no detail"),
                Some(format!("write `{base}` alone")),
            );
        }
        Some(property) if signal.name == "notify" && subject.exact => {
            match class.property(property) {
                Some(property) => history = property.history,
                None => {
                    let help = nearest(property, class.properties().map(|it| it.name));
                    return refuse(format!("{} has no property `{property}`", describe()), help);
                }
            }
        }
        _ => {}
    }
    let options = load::options(&LayoutOptions::default());
    match options.too_new(format_args!("`{name}`"), history) {
        Some(fault) => refuse(fault.message, fault.help),
        None => Ok(Some(signal)),
    }
}

fn own_signals(class: &'static Class) -> Option<String> {
    let is_particular = |signal: &&Signal| {
        !["GtkWidget", "GObject"].contains(&signal.owner.name()) && !signal.is_action
    };
    let names: Vec<_> = class
        .signals()
        .filter(is_particular)
        .map(|it| it.name.replace('-', "_"))
        .collect();
    (!names.is_empty()).then(|| format!("its own signals are `{}`", names.join("`, `")))
}

pub fn of_signal<'a>(
    site: Site<'a, '_>,
    emitter: Subject,
    signal: Option<&Signal>,
    name: &str,
    after: bool,
) -> syn::Result<Wire<'a>> {
    let on = On::Signal {
        name: name.to_owned(),
        after,
        first_wins: signal.is_some_and(|it| it.first_wins),
        unseen: signal.is_none(),
    };
    let Some(signal) = signal else {
        return Ok(site.wire(
            on,
            parameters::unseen(site.method)?,
            answers::unseen(site.method),
        ));
    };
    let event = Offer {
        name: format!("`{}`", signal.name),
        emitter,
        values: Value::of_signal(signal),
    };
    let outcome = answers::outcome(site.method, &event.name, signal.rust_return);
    match (event.arguments(site.method), outcome) {
        (Ok(arguments), Ok(outcome)) => Ok(site.wire(on, arguments, outcome)),
        (Err(mut first), Err(second)) => {
            first.combine(second);
            Err(first)
        }
        (Err(error), _) | (_, Err(error)) => Err(error),
    }
}

/// With no object at hand, this states the classes that would do, for a host or a builder to meet.
pub fn of_any_class<'a>(site: Site<'a, '_>, name: &Name) -> syn::Result<Wire<'a>> {
    let fitting = |class: &'static Class| {
        let subject = Subject::exactly(class);
        let signal = find_signal(&subject, name, String::new).ok()??;
        of_signal(site, subject, Some(signal), &name.text, false)
            .is_ok()
            .then_some(signal.first_wins)
    };
    let has_name = |class: &&'static Class| match name.text.split_once("::") {
        Some(("notify", property)) => class.property(property).is_some(),
        split => class.signal(split.map_or(&name.text, |it| it.0)).is_some(),
    };
    let fit: Vec<_> = catalogue::classes()
        .iter()
        .filter(has_name)
        .filter_map(|class| Some((class, fitting(class)?)))
        .collect();
    let is_topmost = |class: &&'static Class| {
        !fit.iter()
            .any(|(other, _)| other != class && class.is_a(other.name()))
    };
    let mut wire = of_signal(
        site,
        Subject::UNKNOWN,
        None,
        &canonical(&name.text),
        site.attribute.after,
    )?;
    wire.classes = vec![format!("class with a signal `{name}` that fits")];
    wire.classes.extend(
        fit.iter()
            .map(|it| it.0)
            .filter(is_topmost)
            .map(|class| class.name().to_owned()),
    );
    if let On::Signal { first_wins, .. } = &mut wire.on {
        *first_wins = !fit.is_empty() && fit.iter().all(|it| it.1);
    }
    Ok(wire)
}

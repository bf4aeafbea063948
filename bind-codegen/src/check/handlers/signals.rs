//! Signals by name: the class has one, and the method fits it.

use bind_layout::catalogue::{self, Class, Signal};

use super::wire::{self, On, Site, Wire};
use crate::{
    check::{
        layout::{load, subject::Subject},
        signature::{
            parameters::{self, Offer},
            values::Value,
        },
    },
    model::{LayoutOptions, Name},
    report::{self, nearest, with_help},
};

/// The spelling that GObject compares: a property in a detail has dashes, any other detail is text.
fn canonical(name: &str) -> String {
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
    shown: &str,
) -> syn::Result<Option<&'static Signal>> {
    let split = name.text.split_once("::");
    let (base, detail) = (split.map_or(&*name.text, |it| it.0), split.map(|it| it.1));
    let refuse = |message, help| report::refuse(name, with_help(message, help));
    let class = subject.known.or_else(|| catalogue::class("GObject"));
    let Some((class, signal)) = class.and_then(|class| Some((class, class.signal(base)?))) else {
        let Some(class) = class.filter(|_| subject.exact) else {
            return Ok(None);
        };
        return missing(class, base, name, shown);
    };
    let mut history = signal.history;
    match detail {
        Some(_) if !signal.detailed => {
            let help = format!("write `{base}` alone");
            return refuse(format!("`{base}` takes no detail"), Some(help));
        }
        Some(property) if signal.name == "notify" && subject.exact => {
            match class.property(property) {
                Some(property) => history = property.history,
                None => {
                    let help = nearest(property, class.properties().map(|it| it.name));
                    return refuse(format!("{shown} has no property `{property}`"), help);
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

/// The error for a signal that `class` lacks.
pub fn missing<T>(class: &'static Class, signal: &str, at: &Name, shown: &str) -> syn::Result<T> {
    let as_property = class
        .property(signal)
        .map(|it| format!("for that property, write `\"notify::{}\"`", it.name));
    let help =
        nearest(signal, class.signals().map(|it| it.name)).map(|help| help.replace('-', "_"));
    let help = as_property.or(help).or_else(|| own_signals(class));
    report::refuse(
        at,
        with_help(format!("{shown} has no signal `{signal}`"), help),
    )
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
    let on = On::Signal(wire::Signal {
        name: canonical(name),
        after,
        first_wins: signal.is_some_and(|it| it.first_wins),
        unseen: signal.is_none(),
    });
    let Some(signal) = signal else {
        return Ok(site.wire(on, parameters::unseen(site.method)?));
    };
    let event = Offer {
        name: format!("`{}`", signal.name),
        emitter,
        // Their types are slow to parse, and most methods take none.
        values: match site.method.parameters.is_empty() {
            true => Vec::new(),
            false => Value::of_signal(signal),
        },
        answer: signal.rust_return,
    };
    Ok(site.wire(on, event.check(site.method)?))
}

/// With no object at hand, the wire lists the classes that would do. A host's layout or a builder
/// is checked against that list.
pub fn of_any_class<'a>(site: Site<'a, '_>, name: &Name) -> syn::Result<Wire<'a>> {
    let fitting = |class: &'static Class| {
        let subject = Subject::exactly(class);
        let signal = find_signal(&subject, name, "").ok()??;
        of_signal(site, subject, Some(signal), &name.text, false).ok()?;
        Some((class, signal.first_wins))
    };
    let has_name = |class: &&'static Class| match name.text.split_once("::") {
        Some(("notify", property)) => class.property(property).is_some(),
        split => class.signal(split.map_or(&name.text, |it| it.0)).is_some(),
    };
    let fit = Vec::from_iter(
        catalogue::classes()
            .iter()
            .filter(has_name)
            .filter_map(fitting),
    );
    let is_topmost = |class: &&'static Class| {
        !fit.iter()
            .any(|(other, _)| other != class && class.is_a(other.name()))
    };
    let after = site.attribute.after;
    let mut wire = of_signal(site, Subject::unknown(""), None, &name.text, after)?;
    let topmost = fit.iter().map(|it| it.0).filter(is_topmost);
    wire.classes = vec![format!("class with a signal `{name}` that fits")];
    wire.classes
        .extend(topmost.map(|class| class.name().to_owned()));
    if let On::Signal(signal) = &mut wire.on {
        signal.first_wins = !fit.is_empty() && fit.iter().all(|it| it.1);
    }
    Ok(wire)
}

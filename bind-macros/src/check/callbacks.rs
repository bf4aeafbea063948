//! `#[handler]`: the methods that a layout's `<signal>`s and `<closure>`s name.

use bind_layout::{Fault, Text, model::SignalUse};

use super::{
    block::Site,
    closures,
    context::{Context, Setting},
    handlers::placed,
    load::relay,
    signals::{canonical, of_signal},
    subject::Subject,
    wire::{On, Wire},
};
use crate::{
    model::{Block, Event, Method, Name, Owner, OwnerKind},
    report::{Report, nearest},
};

fn is_named(function: &Text, name: &Name) -> bool {
    function.value == name.text || function.replace('-', "_") == name.text
}

/// Every function that the layout names.
fn functions(context: &Context) -> Vec<&Text> {
    let of_signals = context
        .layout()
        .signal_uses()
        .into_iter()
        .map(|used| &used.signal.handler);
    of_signals
        .chain(
            context
                .layout()
                .closure_uses()
                .iter()
                .map(|used| &used.closure.function),
        )
        .collect()
}

pub fn wires<'a>(
    site: Site<'a, '_>,
    name: &Name,
    owner: &Owner,
    report: &mut Report,
) -> Vec<Wire<'a>> {
    let wires = match (site.setting, owner.kind) {
        (Setting::Broken, _) => return Vec::new(),
        (_, OwnerKind::Subclass) => {
            Err("the callbacks of a subclass's template are `#[template_callback]`s".into())
        }
        (Setting::NoLayout, _) => Err(format!(
            "`{}` has no layout that could name this\nhelp: use `#[on(id, signal)]`",
            owner.name
        )),
        (Setting::Layout(context), _) => in_layout(site, name, context, report),
    };
    wires.unwrap_or_else(|message: String| {
        report.error(name, message);
        Vec::new()
    })
}

fn in_layout<'a>(
    site: Site<'a, '_>,
    name: &Name,
    context: &Context,
    report: &mut Report,
) -> Result<Vec<Wire<'a>>, String> {
    let (mut signals, mut closures) = (
        context.layout().signal_uses(),
        context.layout().closure_uses(),
    );
    signals.retain(|used| is_named(&used.signal.handler, name));
    closures.retain(|used| is_named(&used.closure.function, name));
    match (&signals[..], &closures[..]) {
        ([], []) => Ok(Vec::new()),
        (_, []) => of_signals(site, &signals, context, report),
        ([], [first, others @ ..]) => {
            let checked = closures.iter().map(|used| {
                let arguments = report.ok(closures::arguments(site.method, &used.argument_types));
                (
                    arguments,
                    report.ok(closures::outcome(site.method, &used.closure.type_name)),
                )
            });
            let mut checked: Vec<_> = checked.collect();
            let takes_all = |count: usize| [0, count].contains(&site.method.parameters.len());
            if others.iter().any(|it| {
                it.argument_types != first.argument_types
                    && !(takes_all(it.argument_types.len())
                        && takes_all(first.argument_types.len()))
            }) {
                return Err(format!(
                    "the `<closure>`s that name `{name}` pass different arguments\nhelp: give each kind a method of its own"
                ));
            }
            let (Some(arguments), Some(outcome)) = checked.swap_remove(0) else {
                return Ok(Vec::new());
            };
            Ok(vec![site.wire(
                On::Closure(first.closure.function.to_string()),
                arguments,
                outcome,
            )])
        }
        _ => Err(format!(
            "both a `<signal>` and a `<closure>` name `{name}`\nhelp: give each a method of its own"
        )),
    }
}

fn of_signals<'a>(
    site: Site<'a, '_>,
    uses: &[SignalUse<'_>],
    context: &Context,
    report: &mut Report,
) -> Result<Vec<Wire<'a>>, String> {
    let mut wires = Vec::new();
    for used in uses {
        let subject = if used.in_factory {
            Subject::of(used.object, false)
        } else {
            context.subject(used.object)
        };
        let (base, _) = used.signal.name_and_detail();
        let signal = subject
            .known
            .or_else(|| bind_layout::catalogue::class("GObject"))
            .and_then(|class| class.signal(base));
        if signal.is_none() && subject.exact {
            // The check of the layout reports it, unless the object is a template, which might have had it.
            if !used.object.has_exact_class() {
                let fault = Fault::error(
                    "signal",
                    format!(
                        "a view's `<template>` is built as a {}, which has no signal `{base}`",
                        subject.name
                    ),
                );
                relay(
                    [fault.at(context.layout().place(used.signal.name.location))],
                    context.span,
                    report,
                );
            }
            continue;
        }
        let wire = of_signal(
            site,
            subject,
            signal,
            &canonical(&used.signal.name),
            used.signal.after,
        );
        wires.extend(
            report
                .ok(wire)
                .map(|wire| placed(wire, context, used.object)),
        );
    }
    let has_address = |used: &SignalUse<'_>| {
        !used.in_factory && (used.object.id.is_some() || Some(used.object.index) == context.root)
    };
    if uses.iter().all(has_address) || wires.len() < uses.len() {
        return Ok(wires
            .into_iter()
            .filter(|_| uses.iter().all(has_address))
            .collect());
    }
    // The builder asks its scope for one closure by name, whichever signal it is for.
    let first = &uses[0].signal;
    let same_signal = uses
        .iter()
        .all(|used| used.signal.name_and_detail().0 == first.name_and_detail().0);
    let mut wire = wires.swap_remove(0);
    if !same_signal
        && wire
            .arguments
            .iter()
            .any(|it| !matches!(it.source, super::wire::Source::Emitter(_)))
    {
        return Err(format!(
            "`{}` takes values of different signals\nhelp: give their objects an id",
            first.handler
        ));
    }
    let unseen = matches!(wire.on, On::Signal { unseen: true, .. });
    (wire.on, wire.id) = (
        On::Callback {
            name: first.handler.to_string(),
            unseen,
        },
        String::new(),
    );
    Ok(vec![wire])
}

/// Every name in the layout has its method, and every method is named.
pub fn check_all_paired(context: &Context, block: &Block, report: &mut Report) {
    let mut methods = Vec::new();
    for method in &block.methods {
        methods.extend(method.attributes.iter().filter_map(|it| match &it.event {
            Event::Callback(name) => Some((name, method)),
            _ => None,
        }));
    }
    let functions = functions(context);
    let mut unnamed = methods.clone();
    unnamed.retain(|(name, _)| !functions.iter().any(|function| is_named(function, name)));
    for function in functions
        .iter()
        .filter(|function| !methods.iter().any(|(name, _)| is_named(function, name)))
    {
        let fault = Fault::error(
            "handler",
            format!("the view has no `#[handler]` named `{function}`"),
        )
        .maybe_help(nearest(
            function,
            methods.iter().map(|(name, _)| name.text.as_str()),
        ))
        .help(format!(
            "add `#[handler] fn {}(&self)` to its `#[handlers]` block",
            function.replace('-', "_")
        ));
        relay(
            [fault.at(context.layout().place(function.location))],
            context.span,
            report,
        );
        // One misspelling is one error.
        unnamed.retain(|(name, _)| nearest(function, [name.text.as_str()]).is_none());
    }
    for (name, method) in unnamed {
        let help =
            format!("add a `<signal name=\"…\" handler=\"{name}\"/>`, or remove `#[handler]`");
        let message = format!(
            "nothing in {} names `{name}`, so it is never called\nhelp: {help}",
            context.loaded.label
        );
        report.under(&method.condition, |report| report.error(name, message));
    }
    for (index, (name, method)) in methods.iter().enumerate() {
        let is_rival = |(other, its): &(&Name, &Method)| {
            other.text == name.text && its.condition.is_empty() && method.condition.is_empty()
        };
        if methods[..index].iter().any(is_rival) {
            report.error(
                name,
                format!("another `#[handler]` is named `{name}` already"),
            );
        }
    }
}

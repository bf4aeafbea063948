//! `#[handler]`: the methods that a layout's `<signal>`s and `<closure>`s name.

use bind_layout::{Fault, Text, catalogue, model::SignalUse};

use super::{
    block::Site,
    closures,
    context::{Context, Setting},
    handlers::placed,
    load::relay,
    signals::{canonical, of_signal},
    wire::{On, Source, Wire},
};
use crate::{
    model::{Block, Event, Method, Name, Owner, OwnerKind},
    report::{Report, nearest},
};

fn is_named(function: &Text, name: &Name) -> bool {
    function.value == name.text || function.replace('-', "_") == name.text
}

/// Every function that the layout names.
pub fn functions(context: &Context) -> Vec<&Text> {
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
    let (mut wires, mut in_factories) = (Vec::new(), Vec::new());
    for used in uses {
        match of_one_signal(site, used, context, report) {
            Some(wire) if used.in_factory => in_factories.push((used.signal, wire)),
            wire => wires.extend(wire.map(|wire| placed(wire, context, used.object))),
        }
    }
    // A factory asks its scope for one closure by name, whichever signal that is for.
    let is_first_wins =
        |wire: &Wire<'_>| matches!(wire.on, On::Signal { first_wins, .. } if first_wins);
    let first_wins = in_factories.iter().all(|(_, wire)| is_first_wins(wire));
    let mut in_factories = in_factories.into_iter();
    if let Some((first, wire)) = in_factories.next() {
        let takes_values = wire
            .arguments
            .iter()
            .any(|it| !matches!(it.source, Source::Emitter(_)));
        if takes_values
            && in_factories.any(|(other, _)| other.name_and_detail().0 != first.name_and_detail().0)
        {
            let name = &first.handler;
            return Err(format!(
                "`{name}` takes values of different signals in a list item factory\nhelp: give each a method of its own"
            ));
        }
        let unseen = matches!(wire.on, On::Signal { unseen: true, .. });
        wires.push(Wire {
            on: On::Callback {
                name: first.handler.to_string(),
                first_wins,
                unseen,
            },
            ..wire
        });
    }
    Ok(wires)
}

fn of_one_signal<'a>(
    site: Site<'a, '_>,
    used: &SignalUse<'_>,
    context: &Context,
    report: &mut Report,
) -> Option<Wire<'a>> {
    let (subject, (base, _)) = (context.subject(used.object), used.signal.name_and_detail());
    let signal = subject
        .known
        .or_else(|| catalogue::class("GObject"))?
        .signal(base);
    if signal.is_some() || !subject.exact {
        return report.ok(of_signal(
            site,
            subject,
            signal,
            &canonical(&used.signal.name),
            used.signal.after,
        ));
    }
    // The check of the layout has reported it, except on a template, whose own class might have it.
    if !used.object.has_exact_class() {
        let message = format!(
            "a view's `<template>` is built as a {}, which has no signal `{base}`",
            subject.name
        );
        let place = context.layout().place(used.signal.name.location);
        relay(
            [Fault::error("signal", message).at(place)],
            context.span,
            report,
        );
    }
    None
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

//! `#[handler]`: the methods that a layout's `<signal>`s and `<closure>`s name.

use bind_layout::{
    Fault, catalogue,
    model::{ClosureUse, SignalUse},
};

use super::{
    listeners::placed,
    pairing::is_named,
    signals::of_signal,
    wire::{On, Signal, Site, Wire},
};
use crate::{
    check::{
        layout::{context::Context, scope::Scope},
        signature::{arguments::Source, closures},
    },
    model::{Name, Owner, OwnerKind},
    report::Report,
};

pub fn wires<'a>(
    site: Site<'a, '_>,
    name: &Name,
    owner: &Owner,
    report: &mut Report,
) -> Vec<Wire<'a>> {
    let wires = match (site.scope, owner.kind) {
        (Scope::Broken, _) => return Vec::new(),
        (_, OwnerKind::Subclass) => Err(
            "a subclass's template cannot name a `#[handler]`\nhelp: use `#[template_callback]`"
                .into(),
        ),
        (Scope::NoLayout, _) => Err(format!(
            "`{}` has no layout that could name this handler\nhelp: use `#[on(id, signal)]`",
            owner.name
        )),
        (Scope::Layout(context), _) => in_layout(site, name, context, report),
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
    let layout = context.layout();
    let (mut signals, mut closures) = (layout.signal_uses(), layout.closure_uses());
    signals.retain(|used| is_named(&used.signal.handler, name));
    closures.retain(|used| is_named(&used.closure.function, name));
    match (&signals[..], &closures[..]) {
        (_, []) => of_signals(site, &signals, context, report),
        ([], [first, ..]) => {
            let check = |used: &ClosureUse<'_>| {
                report.ok(closures::check(
                    site.method,
                    &used.argument_types,
                    &used.closure.type_name,
                ))
            };
            let signature = Vec::from_iter(closures.iter().map(check)).swap_remove(0);
            // One function serves them all, so each parameter must be at the same place in each.
            let takes_all = |used: &ClosureUse<'_>| {
                [0, used.argument_types.len()].contains(&site.method.parameters.len())
            };
            let is_alike = |it: &ClosureUse<'_>| {
                it.argument_types == first.argument_types || (takes_all(it) && takes_all(first))
            };
            if !closures.iter().all(is_alike) {
                return Err(format!(
                    "the `<closure>`s that name `{name}` pass different arguments\nhelp: give each kind a method of its own"
                ));
            }
            let on = On::Closure(first.closure.function.to_string());
            Ok(Vec::from_iter(signature.map(|it| site.wire(on, it))))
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
    let is_first_wins = |wire: &Wire<'_>| matches!(&wire.on, On::Signal(it) if it.first_wins);
    let first_wins = in_factories.iter().all(|(_, wire)| is_first_wins(wire));
    let mut in_factories = in_factories.into_iter();
    if let Some((first, mut wire)) = in_factories.next() {
        let name = first.handler.to_string();
        let mut sources = wire.signature.arguments.iter().map(|it| &it.source);
        if sources.any(|it| !matches!(it, Source::Emitter(_)))
            && in_factories.any(|(other, _)| other.name_and_detail().0 != first.name_and_detail().0)
        {
            return Err(format!(
                "`{name}` takes values of different signals in a list item factory\nhelp: give each a method of its own"
            ));
        }
        if let On::Signal(signal) = wire.on {
            wire.on = On::Callback(Signal {
                name,
                first_wins,
                ..signal
            });
        }
        wires.push(wire);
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
    let class = subject.known.or_else(|| catalogue::class("GObject"))?;
    let (signal, name) = (class.signal(base), &used.signal.name);
    if signal.is_some() || !subject.exact {
        return report.ok(of_signal(site, subject, signal, name, used.signal.after));
    }
    // The layout's own check reports an unknown signal, except on a `<template>`.
    if !used.object.has_exact_class() {
        let message =
            format!("a view's `<template>` is built as a {class}, which has no signal `{base}`");
        context.refuse(Fault::error("signal", message), name.location, report);
    }
    None
}

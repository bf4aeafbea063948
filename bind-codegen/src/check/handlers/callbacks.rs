//! `#[handler]`: the methods that a layout's `<signal>`s and `<closure>`s name.

use bind_layout::{Fault, catalogue, model::SignalUse};

use super::{
    block::Site,
    listeners::placed,
    pairing::is_named,
    signals::{canonical, of_signal},
    wire::{On, Source, Wire},
};
use crate::{
    check::{
        layout::context::{Context, Scope},
        signature::closures,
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
        (_, OwnerKind::Subclass) => {
            Err("the callbacks of a subclass's template are `#[template_callback]`s".into())
        }
        (Scope::NoLayout, _) => Err(format!(
            "`{}` has no layout that could name this\nhelp: use `#[on(id, signal)]`",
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
        context.refuse(
            Fault::error("signal", message),
            used.signal.name.location,
            report,
        );
    }
    None
}

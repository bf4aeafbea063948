//! Every function that a layout names has its `#[handler]`, and every `#[handler]` is named.

use bind_layout::{Fault, Text, names::Spelling};

use crate::{
    check::layout::context::Context,
    model::{Block, Event, Name},
    report::{Report, nearest},
};

pub fn is_named(function: &Text, name: &Name) -> bool {
    Spelling::Dashed.matches(&name.text, function)
}

/// Every function that the layout names.
pub fn functions(context: &Context) -> Vec<&Text> {
    let (signals, closures) = (
        context.layout().signal_uses(),
        context.layout().closure_uses(),
    );
    let of_signals = signals.iter().map(|used| &used.signal.handler);
    of_signals
        .chain(closures.iter().map(|used| &used.closure.function))
        .collect()
}

pub fn check(context: &Context, block: &Block, report: &mut Report) {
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
    for function in functions {
        let named = methods.iter().filter(|(name, _)| is_named(function, name));
        let conditions: Vec<_> = named.map(|(_, method)| &method.condition).collect();
        if conditions.is_empty() {
            let names = methods.iter().map(|(name, _)| name.text.as_str());
            let method = function.replace('-', "_");
            let fault = Fault::error(
                "handler",
                format!("the view has no `#[handler]` named `{function}`"),
            )
            .maybe_help(nearest(function, names))
            .help(format!(
                "add `#[handler] fn {method}(&self)` to its `#[handlers]` block"
            ));
            context.refuse(fault, function.location, report);
            // A misspelt method is not reported a second time, as unused.
            unnamed.retain(|(name, _)| nearest(function, [name.text.as_str()]).is_none());
        } else if conditions.iter().all(|it| !it.is_empty()) {
            let message = format!("`#[cfg]` removes the `#[handler]` named `{function}`");
            let fault = Fault::error("handler", message)
                .help("add one for the other builds, or put the `#[cfg]` inside its body");
            report.unless(&conditions, |it| {
                context.refuse(fault, function.location, it)
            });
        }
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
        let message = format!("another `#[handler]` is named `{name}` already");
        for (_, rival) in methods[..index]
            .iter()
            .filter(|(it, _)| it.text == name.text)
        {
            report.under(&method.condition, |it| {
                it.clash(&rival.condition, name.span, &message)
            });
        }
    }
}

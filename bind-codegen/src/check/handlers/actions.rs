//! `#[on_action]`: names, shortcuts and parameters, and the layout's uses of them.

use bind_layout::{Actions, Parameter};
use syn::Lit;

use super::wire::{On, Site, Wire};
use crate::{
    check::{
        application,
        layout::{load, scope::Scope, subject::Subject},
        signature::{
            answers,
            arguments::{self, Source},
            parameters::may_be_item,
        },
    },
    model::{
        Action, Block, Borrow, Event, Method, Owner, OwnerKind, Shape, literal, spelling, wrapped,
    },
    report::Report,
};

fn source(parameter: &Shape) -> Source {
    if ["SimpleAction", "Action"].contains(&&*parameter.name)
        && (parameter.library.is_some() || parameter.borrow == Borrow::Shared)
    {
        Source::Emitter(Subject::named("GSimpleAction").class_type())
    } else if may_be_item(parameter) && !is_collection(parameter) {
        Source::Item
    } else {
        Source::ActionParameter
    }
}

fn is_collection(parameter: &Shape) -> bool {
    wrapped(&parameter.core, "Vec").is_some() || matches!(parameter.core, syn::Type::Tuple(_))
}

fn parameter_of(method: &Method) -> Option<Shape> {
    method
        .parameters
        .iter()
        .map(Shape::of)
        .find(|shape| matches!(source(shape), Source::ActionParameter))
}

pub fn wire<'a>(site: Site<'a, '_>, action: &'a Action) -> syn::Result<Wire<'a>> {
    let mut has_parameter = false;
    let outcome = answers::outcome(site.method, "an action", None);
    let signature = arguments::check(site.method, outcome, |_, ty, shape| {
        let source = source(shape);
        if !matches!(source, Source::ActionParameter) {
            Ok(source)
        } else if shape.class().is_some() || shape.borrow == Borrow::Mutable {
            Err(format!(
                "an action's parameter has to implement `FromVariant`, and `{}` does not",
                spelling(ty)
            ))
        } else if (shape.optional, shape.borrow, &*shape.name) == (true, Borrow::Shared, "Variant")
        {
            Err("this would give the action a parameter of the type `mv`\nhelp: take the parameter as its own type, such as `&str` or `i32`, or leave it out".into())
        } else if std::mem::replace(&mut has_parameter, true) {
            Err("an action has one parameter\nhelp: pass several values as a tuple".into())
        } else {
            Ok(source)
        }
    })?;
    Ok(site.wire(On::Action(action), signature))
}

/// What the action is activated with. An action with a `bool` state toggles, and takes nothing.
fn activation(action: &Action, method: &Method) -> Parameter {
    let of_type = parameter_of(method).map(|shape| match shape.fundamental() {
        _ if shape.optional => "",
        Some((_, _, variant_type)) => variant_type,
        None if shape.plain_gtype() == Some("GVariant") => "v",
        None => "",
    });
    match (action.state.as_ref().map(literal), of_type) {
        (None, None) | (Some(_), Some("b")) | (Some(Some(Lit::Bool(_))), None) => Parameter::None,
        (Some(Some(Lit::Str(_))), None) => Parameter::Typed("s".into()),
        (_, None | Some("")) => Parameter::Unknown,
        (_, Some(known)) => Parameter::Typed(known.into()),
    }
}

pub fn check_all(owner: &Owner, block: &Block, scope: &Scope, report: &mut Report) {
    let mut seen: Vec<(&Action, &Method)> = Vec::new();
    let mut defined = Vec::new();
    for method in &block.methods {
        for attribute in &method.attributes {
            let Event::Action(action) = &attribute.event else {
                continue;
            };
            let parameter = activation(action, method);
            report.under(&method.condition, |report| {
                check_one(action, method, &parameter, &seen, report)
            });
            defined.push(bind_layout::Action {
                name: action.name.text.clone(),
                parameter,
            });
            seen.push((action, method));
        }
    }
    let Some(context) = scope.context().filter(|_| !defined.is_empty()) else {
        return;
    };
    let mut declared = Vec::from_iter(owner.layout.actions.iter().map(ToString::to_string));
    declared.extend(owner.stateful_actions().map(ToString::to_string));
    declared.extend(application::provided_actions(context, &owner.name));
    // A host's other actions may be in flattened structs, and a subclass's in its `class_init`.
    if owner.kind != OwnerKind::View || block.broken {
        let uses = context.layout().action_uses();
        declared.extend(uses.iter().map(|used| used.name.to_string()));
    }
    let options = bind_layout::Options {
        actions: Some(Actions { defined, declared }),
        ..load::options(&owner.layout)
    };
    context.relay(
        bind_layout::check_actions(context.layout(), &options),
        report,
    );
}

fn check_one(
    action: &Action,
    method: &Method,
    parameter: &Parameter,
    earlier: &[(&Action, &Method)],
    report: &mut Report,
) {
    let name = &action.name;
    if let Err(fault) = bind_layout::check_action_name(&name.text) {
        report.error(name, fault);
    }
    for (_, other) in earlier.iter().filter(|(it, _)| it.name.text == name.text) {
        let message = format!("`{}` handles `{name}` already", other.name);
        report.clash(&other.condition, name.span, message);
    }
    // A state that is no literal may be a `bool`, which toggles.
    let may_toggle = *parameter == Parameter::Unknown
        && action.state.is_some()
        && parameter_of(method).is_none();
    for shortcut in &action.shortcuts {
        if let Err(fault) = bind_layout::check_accelerator(&shortcut.value()) {
            report.error(shortcut, fault);
        } else if *parameter != Parameter::None && !may_toggle {
            let message = format!("`{name}` takes a parameter, which a shortcut cannot give");
            report.error(shortcut, message);
        } else {
            let same_keys = |other: &syn::LitStr| keys(&other.value()) == keys(&shortcut.value());
            for (rival, its) in earlier
                .iter()
                .filter(|(it, _)| it.shortcuts.iter().any(same_keys))
            {
                let message = format!("this shortcut activates `{}` already", rival.name);
                report.clash(&its.condition, shortcut.span(), message);
            }
        }
    }
}

/// An accelerator's modifiers and key, so that two spellings of one are equal.
fn keys(accelerator: &str) -> std::collections::BTreeSet<String> {
    let usual = |part: &str| match part {
        "<primary" | "<ctrl" | "<ctl" => "<control".to_owned(),
        "<shft" => "<shift".to_owned(),
        part => part.to_owned(),
    };
    accelerator.to_lowercase().split('>').map(usual).collect()
}

//! Checks a `#[handlers]` block against its view's layout.

use bind_layout::catalogue;

use super::{
    actions, callbacks, generics, listeners, pairing, rivals, timing,
    wire::{Argument, On, Outcome, Wire},
};
use crate::{
    check::{
        layout::{context::Scope, subject::Subject},
        signature::{answers, parameters::Offer},
    },
    model::{Block, Event, HandlerAttribute, Method, Owner, OwnerKind, Receiver, Shape},
    report::Report,
};

pub struct Checked<'a> {
    pub wires: Vec<Wire<'a>>,
    pub on_error: Vec<&'a Method>,
}

/// One attribute of one method, and where it is looked up.
#[derive(Clone, Copy)]
pub struct Site<'a, 'b> {
    pub method: &'a Method,
    pub attribute: &'a HandlerAttribute,
    pub scope: &'b Scope,
}

impl<'a> Site<'a, '_> {
    pub fn wire(self, on: On<'a>, arguments: Vec<Argument>, outcome: Outcome) -> Wire<'a> {
        let Self {
            method, attribute, ..
        } = self;
        Wire {
            method,
            attribute,
            on,
            id: String::new(),
            field: None,
            classes: Vec::new(),
            place: None,
            arguments,
            outcome,
        }
    }
}

pub fn check<'a>(owner: &Owner, block: &'a Block, report: &mut Report) -> Checked<'a> {
    // The macro on the struct has reported what is wrong with the layout itself.
    let scope = Scope::of(&owner.layout, owner.kind, &mut Report::default());
    generics::check(owner, block, report);
    let mut checked = Checked {
        wires: Vec::new(),
        on_error: Vec::new(),
    };
    for method in &block.methods {
        report.under(&method.condition, |report| {
            if let (Receiver::View(ty), OwnerKind::Subclass) = (&method.receiver, owner.kind) {
                return report.error(
                    ty,
                    "a handler of a subclass takes `&self`, and finds its widget with `self.obj()`",
                );
            }
            for attribute in &method.attributes {
                let site = Site {
                    method,
                    attribute,
                    scope: &scope,
                };
                let mut wires = match &attribute.event {
                    Event::Listener(_) | Event::Signal(_) => listeners::wires(site, owner, report),
                    Event::Action(action) => Vec::from_iter(report.ok(actions::wire(site, action))),
                    Event::Callback(name) => callbacks::wires(site, name, owner, report),
                    Event::Bind => Vec::from_iter(report.ok(on_bind(site))),
                    Event::Error => {
                        let method = on_error(site, &checked.on_error, report);
                        checked.on_error.extend(method);
                        Vec::new()
                    }
                };
                report.ok(timing::check_overlap(method, attribute));
                wires.retain(|wire| report.ok(timing::check_is_in_time(wire)).is_some());
                for wire in &wires {
                    rivals::check(wire, &checked.wires, report);
                }
                checked.wires.append(&mut wires);
            }
        });
    }
    actions::check_all(owner, block, &scope, report);
    if let (Some(context), false) = (
        scope.context(),
        block.broken || owner.kind == OwnerKind::Subclass,
    ) {
        pairing::check(context, block, report);
    }
    checked
}

fn on_bind<'a>(site: Site<'a, '_>) -> syn::Result<Wire<'a>> {
    let method = site.method;
    let handle = if let Receiver::View(ty) = &method.receiver {
        Some(&**ty)
    } else {
        None
    };
    if let (Some(_), Some(ty)) = (method.asyncness, handle.or(method.parameters.first())) {
        let message = "an async `#[on_bind]` takes only `&self`: it is cancelled when the view goes, so it must not hold it";
        return Err(syn::Error::new_spanned(ty, message));
    }
    let context = site.scope.context();
    let root = context.and_then(|context| Some(context.subject(&context.layout()[context.root?])));
    let widget = || {
        catalogue::class("GtkWidget").map_or(Subject::UNKNOWN, |it| Subject {
            exact: false,
            ..Subject::exactly(it)
        })
    };
    let event = Offer {
        name: "`#[on_bind]`".into(),
        emitter: root.unwrap_or_else(widget),
        values: Vec::new(),
    };
    Ok(site.wire(
        On::Bind,
        event.arguments(method)?,
        answers::outcome(method, &event.name, None)?,
    ))
}

fn on_error<'a>(
    Site {
        method, attribute, ..
    }: Site<'a, '_>,
    earlier: &[&Method],
    report: &mut Report,
) -> Option<&'a Method> {
    let names_handler = |ty| Shape::of(ty).name == "str";
    let has_signature = matches!(&method.parameters[..], [_])
        || matches!(&method.parameters[..], [_, name] if names_handler(name));
    if !has_signature || method.asyncness.is_some() || method.returns.is_some() {
        let message = "`#[on_error]` is a plain `fn(&self, error: E)`, which may take the handler's name as a `&str` after that";
        report.error(&method.name, message);
        return None;
    }
    for other in earlier {
        let message = format!("`{}` is this view's `#[on_error]` already", other.name);
        report.clash(&other.condition, attribute.name.span(), message);
    }
    // Of two that are always compiled, the second would only add errors of rustc's.
    let is_certain = |method: &Method| method.condition.is_empty();
    (!is_certain(method) || !earlier.iter().any(|it| is_certain(it))).then_some(method)
}

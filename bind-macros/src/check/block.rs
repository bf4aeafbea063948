//! Checks a `#[handlers]` block against its view's layout.

use bind_layout::catalogue;

use super::{
    actions, answers, callbacks,
    context::Setting,
    generics, handlers,
    parameters::Event as Offer,
    rivals,
    subject::Subject,
    wire::{Argument, On, Outcome, Wire},
};
use crate::{
    model::{
        Block, Borrow, Event, HandlerAttribute, Method, Owner, OwnerKind, Receiver, Shape, spelling,
    },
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
    pub setting: &'b Setting,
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
    let setting = Setting::of(&owner.layout, owner.kind, &mut Report::default());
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
                    setting: &setting,
                };
                let mut wires = match &attribute.event {
                    Event::Listener(_) | Event::Signal(_) => handlers::wires(site, owner, report),
                    Event::Action(action) => Vec::from_iter(report.ok(actions::wire(site, action))),
                    Event::Callback(name) => callbacks::wires(site, name, owner, report),
                    Event::Bind => Vec::from_iter(report.ok(on_bind(site))),
                    Event::Error => {
                        let method = report.ok(on_error(site, &checked.on_error));
                        checked.on_error.extend(method);
                        Vec::new()
                    }
                };
                report.ok(check_options(site));
                wires.retain(|wire| report.ok(check_timing(wire)).is_some());
                wires.retain(|wire| report.ok(rivals::check(wire, &checked.wires)).is_some());
                checked.wires.append(&mut wires);
            }
        });
    }
    actions::check_all(owner, block, &setting, report);
    if let (Some(context), false) = (
        setting.context(),
        block.broken || owner.kind == OwnerKind::Subclass,
    ) {
        callbacks::check_all_paired(context, block, report);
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
    let context = site.setting.context();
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
) -> syn::Result<&'a Method> {
    let names_handler = |ty| Shape::of(ty).name == "str";
    let has_signature = matches!(&method.parameters[..], [_])
        || matches!(&method.parameters[..], [_, name] if names_handler(name));
    if !has_signature || method.asyncness.is_some() || method.returns.is_some() {
        let message = "`#[on_error]` is a plain `fn(&self, error: E)`, which may take the handler's name as a `&str` after that";
        return Err(syn::Error::new(method.name.span(), message));
    }
    match earlier
        .iter()
        .find(|other| other.condition.is_empty() || method.condition.is_empty())
    {
        Some(other) => Err(syn::Error::new(
            attribute.name.span(),
            format!("`{}` is this view's `#[on_error]` already", other.name),
        )),
        None => Ok(method),
    }
}

fn check_options(
    Site {
        method, attribute, ..
    }: Site<'_, '_>,
) -> syn::Result<()> {
    match (&attribute.overlap, method.asyncness) {
        (Some(overlap), None) => Err(syn::Error::new(
            overlap.span(),
            format!(
                "only the calls of an `async` handler can overlap, and `{}` is none",
                method.name
            ),
        )),
        _ => Ok(()),
    }
}

/// A handler that runs after its event can neither answer it nor change its arguments.
fn check_timing(wire: &Wire<'_>) -> syn::Result<()> {
    let debounced = wire
        .attribute
        .debounce_ms
        .filter(|(ms, _)| *ms > 0)
        .map(|(_, span)| (span, "a debounced"));
    let Some((span, kind)) = wire
        .method
        .asyncness
        .map(|span| (span, "an async"))
        .or(debounced)
    else {
        return Ok(());
    };
    let in_place = wire
        .arguments
        .iter()
        .find(|argument| argument.shape.borrow == Borrow::Mutable);
    let message = match (&wire.outcome.answer, in_place) {
        (Some(_), _) => {
            let returned = wire
                .method
                .returns
                .as_ref()
                .map(spelling)
                .unwrap_or_default();
            format!(
                "{kind} handler cannot return `{returned}`: the signal needs its answer at once\nhelp: return `()` to go on, or answer from a plain handler"
            )
        }
        (_, Some(argument)) => format!(
            "{kind} handler runs too late to change a `&mut {}`",
            spelling(&argument.shape.core)
        ),
        _ => return Ok(()),
    };
    Err(syn::Error::new(span, message))
}

//! Listeners and `#[on]`: the object exists, has the event, and the method fits it.

use bind_layout::Object;
use proc_macro2::{Ident, Span};

use super::{
    block::Site,
    signals::{canonical, find_signal, of_any_class, of_signal},
    wire::{Holder, On, Source, UNNAMED, Wire},
};
use crate::{
    check::{
        layout::{
            context::{Context, Scope},
            subject::Subject,
        },
        signature::{answers, parameters::Offer, values::Value},
        view::fields::report_repeated,
    },
    listeners::{LISTENERS, Listener},
    model::{Event, Name, Owner, OwnerKind, Shape, spelling, wrapped},
    report::{Report, nearest, with_help},
};

pub fn wires<'a>(site: Site<'a, '_>, owner: &Owner, report: &mut Report) -> Vec<Wire<'a>> {
    let attribute = site.attribute;
    if report_repeated(&attribute.ids, report) {
        return Vec::new();
    }
    let ids = attribute
        .ids
        .iter()
        .map(Some)
        .chain((attribute.ids.is_empty() && attribute.fields.is_empty()).then_some(None));
    let wire = |id: Option<&Name>| match site.scope {
        Scope::Broken => None,
        Scope::NoLayout => {
            let wire = match &attribute.event {
                Event::Signal(name) => of_any_class(site, name),
                Event::Listener(listener) => without_layout(site, listener),
                _ => return None,
            };
            Some(Wire {
                id: id.map(Name::to_string).unwrap_or_default(),
                ..report.ok(wire)?
            })
        }
        Scope::Layout(context) => {
            let object = match id {
                Some(id) if attribute.optional => context.find(id)?,
                Some(id) => context.require(id, report)?,
                None => &context.layout()[context.root?],
            };
            let wire = on_object(
                site,
                context.subject(object),
                &|| context.describe(object),
                id.map_or(attribute.name.span(), |id| id.span),
                report,
            )?;
            Some(placed(wire, context, object))
        }
    };
    let mut wires: Vec<_> = ids.filter_map(wire).collect();
    wires.extend(
        attribute
            .fields
            .iter()
            .filter_map(|field| on_field(site, owner, field, report)),
    );
    wires
}

/// Says which object `wire` is for.
pub fn placed<'a>(wire: Wire<'a>, context: &Context, object: &Object) -> Wire<'a> {
    let id = match &object.id {
        _ if Some(object.index) == context.root => String::new(),
        Some(id) => id.to_string(),
        None => format!("{UNNAMED}{}", object.index.0),
    };
    let place = (!context.subject(object).exact).then(|| context.line_of(object));
    Wire { id, place, ..wire }
}

/// `describe` names the object for a message at `at`.
fn on_object<'a>(
    site: Site<'a, '_>,
    subject: Subject,
    describe: &dyn Fn() -> String,
    at: Span,
    report: &mut Report,
) -> Option<Wire<'a>> {
    match &site.attribute.event {
        Event::Signal(name) => {
            let signal = report.ok(find_signal(&subject, name, describe))?;
            report.ok(of_signal(
                site,
                subject,
                signal,
                &canonical(&name.text),
                site.attribute.after,
            ))
        }
        Event::Listener(listener) if check_listener(&subject, describe, listener, at, report) => {
            report.ok(of_listener(site, subject, listener))
        }
        _ => None,
    }
}

/// A handler of `self.field`, whose type says what it emits.
fn on_field<'a>(
    site: Site<'a, '_>,
    owner: &Owner,
    field: &'a Ident,
    report: &mut Report,
) -> Option<Wire<'a>> {
    let fields = &owner.fields;
    let Some((_, ty)) = fields.iter().find(|(name, _)| name == field) else {
        let names: Vec<_> = fields.iter().map(|(name, _)| name.to_string()).collect();
        let help = nearest(&field.to_string(), names.iter().map(String::as_str));
        report.error(
            field,
            with_help(format!("`{}` has no field `{field}`", owner.name), help),
        );
        return None;
    };
    // Only a subclass runs code of its own, which can fill a cell, before it is wired.
    let (ty, holder) = match (wrapped(ty, "OnceCell"), owner.kind) {
        (Some(held), OwnerKind::Subclass) => (held, Holder::OnceCell(field)),
        _ => (ty, Holder::Field(field)),
    };
    let (shape, id) = (Shape::of(ty), format!("self.{field}"));
    let is_list = wrapped(ty, "List").is_some() && shape.library.is_none();
    let subject = match shape.class() {
        Some(class) => Subject::exactly(class),
        // The name alone could be that of an application's own type.
        None if is_list => Subject {
            exact: false,
            ..Subject::named("GListModel")
        },
        None => Subject::UNKNOWN,
    };
    let wire = on_object(
        site,
        subject,
        &|| format!("`{id}` (`{}`)", spelling(ty)),
        field.span(),
        report,
    )?;
    Some(Wire {
        place: Some(id.clone()),
        id,
        field: Some(holder),
        ..wire
    })
}

/// Whether the object may have this event.
pub fn check_listener(
    subject: &Subject,
    describe: &dyn Fn() -> String,
    listener: &Listener,
    at: Span,
    report: &mut Report,
) -> bool {
    let may_fit = |listener: &Listener| {
        listener
            .classes
            .iter()
            .any(|class| subject.is_a(class) != Some(false))
    };
    if !may_fit(listener) {
        let particular = LISTENERS
            .iter()
            .filter(|other| may_fit(other) && other.classes != ["GtkWidget"]);
        let mut others: Vec<_> = particular
            .map(|other| format!("`#[{}]`", other.name))
            .collect();
        others.extend(
            subject
                .is_a("GtkButton")
                .filter(|is| *is)
                .map(|_| "`#[on_click]`".into()),
        );
        others.push("`#[on(id, signal)]`".into());
        let (name, fires_on, object) = (listener.name, listener.fires_on, describe());
        report.error_at(
            at,
            format!(
                "`#[{name}]` fires on {fires_on}, and not on {object}\nhelp: for that there is {}",
                others.join(", ")
            ),
        );
    }
    may_fit(listener)
}

fn of_listener<'a>(
    site: Site<'a, '_>,
    emitter: Subject,
    listener: &'static Listener,
) -> syn::Result<Wire<'a>> {
    let values = listener
        .values
        .iter()
        .enumerate()
        .map(|(index, spelt)| Value::new(index, spelt))
        .collect();
    let event = Offer {
        name: format!("`#[{}]`", listener.name),
        emitter,
        values,
    };
    let (arguments, outcome) = (
        event.arguments(site.method)?,
        answers::outcome(site.method, &event.name, listener.answer)?,
    );
    let classes = listener.classes.iter().map(ToString::to_string).collect();
    Ok(Wire {
        classes,
        ..site.wire(On::Listener(listener), arguments, outcome)
    })
}

/// With no object at hand, the wire states the classes that would do.
fn without_layout<'a>(site: Site<'a, '_>, listener: &'static Listener) -> syn::Result<Wire<'a>> {
    let mut wire = of_listener(site, Subject::UNKNOWN, listener)?;
    let emitter = wire
        .arguments
        .iter()
        .find(|it| matches!(it.source, Source::Emitter(_) | Source::EmitterOrItem(_)));
    let class = emitter.and_then(|it| it.shape.class());
    if let Some(narrower) = class.filter(|class| listener.classes.iter().any(|it| class.is_a(it))) {
        wire.classes = vec![narrower.name().to_owned()];
    }
    Ok(wire)
}

//! Listeners and `#[on]`: the object exists, has the event, and the method fits it.

use bind_layout::{Object, names::UNNAMED};

use super::{
    own_signals,
    signals::{find_signal, missing, of_any_class, of_signal},
    wire::{On, Site, Wire},
};
use crate::{
    app_classes,
    check::{
        layout::{
            context::Context,
            load,
            scope::Scope,
            subject::{Emitter, Subject},
        },
        signature::{self, arguments::Source},
    },
    component::signals,
    listeners::{LISTENERS, Listener},
    model::{Event, FieldPath, Name, Owner, OwnerKind, Shape, path_of, spelling, wrapped},
    report::{Report, refuse_at},
    rows::columns::{list_of, may_be_listed},
    source::Package,
};

pub fn wires<'a>(site: Site<'a, '_>, owner: &Owner, report: &mut Report) -> Vec<Wire<'a>> {
    let (ids, fields) = (&site.attribute.ids, &site.attribute.fields);
    if report.repeated(ids) {
        return Vec::new();
    }
    let root = (ids.is_empty() && fields.is_empty()).then_some(None);
    let ids = ids.iter().map(Some).chain(root);
    let mut wires = Vec::from_iter(ids.filter_map(|id| on_id(site, owner, id, report)));
    wires.extend(
        fields
            .iter()
            .filter_map(|it| report.ok(on_field(site, owner, it))),
    );
    wires
}

/// A handler of the object `id`, or of the root.
fn on_id<'a>(
    site: Site<'a, '_>,
    owner: &Owner,
    id: Option<&Name>,
    report: &mut Report,
) -> Option<Wire<'a>> {
    let list = list_of(id, owner, site.scope.context());
    let context = match site.scope {
        Scope::Broken => return None,
        Scope::NoLayout => {
            let wire = report.ok(without_layout(site, list))?;
            let id = id.map(Name::to_string).unwrap_or_default();
            return Some(Wire { id, ..wire });
        }
        Scope::Layout(context) => context,
    };
    let object = match id {
        Some(id) if site.attribute.optional => context.find(id)?,
        Some(id) => context.require(id, report)?,
        None => context.root()?,
    };
    let span = id.map_or(site.attribute.name.span(), |id| id.span);
    let wire = signals::on_object(site, owner, context, object);
    let wire =
        report.ok(wire.unwrap_or_else(|| on_object(site, list, context.emitter(object, span))))?;
    let event = match &site.attribute.event {
        Event::Signal(name) => name.text.clone(),
        _ => site.attribute.name.to_string(),
    };
    context.check_event(object, &event, span, &load::options(&owner.layout), report);
    Some(placed(wire, context, object))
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

/// A handler of `self.field`, whose type says what it emits, or of `self.field.inner`.
fn on_field<'a>(site: Site<'a, '_>, owner: &Owner, path: &'a FieldPath) -> syn::Result<Wire<'a>> {
    let field = &path.field;
    let ty = owner.field(field)?;
    // Only a subclass can fill a cell before its handlers are connected.
    let is_direct = path.inner.is_empty();
    let in_cell =
        wrapped(ty, "OnceCell").filter(|_| is_direct && owner.kind == OwnerKind::Subclass);
    let ty = in_cell.unwrap_or(ty);
    let (shape, id) = (
        Shape::of(ty),
        format!("self.{}", spelling(path)).replace(' ', ""),
    );
    let package = Package::at_hand();
    let subject = match shape.class() {
        // The type of an inner field is known only to rustc.
        _ if !is_direct => Subject::unknown(""),
        Some(class) => Subject::exactly(class),
        // The application may have a `List` of its own, with other signals.
        None if wrapped(ty, "List").is_some() && shape.library.is_none() => {
            Subject::any("GListModel")
        }
        None => Subject::unknown(
            package
                .index()
                .class_of_type(&path_of(ty))
                .unwrap_or_default(),
        ),
    };
    let (shown, span) = (format!("`{id}` (`{}`)", spelling(ty)), field.span());
    if let (Event::Signal(name), true) = (&site.attribute.event, is_direct)
        && let signal = name.text.split("::").next().unwrap_or_default()
        && subject.known.is_some_and(|it| it.signal(signal).is_none())
        && let Some(list) = app_classes::list(&package, &path_of(ty))
    {
        return missing(list, signal, name, &shown);
    }
    let emitter = Emitter {
        subject,
        shown,
        span,
    };
    let wire = signals::on_field(site, owner, path, ty)
        .unwrap_or_else(|| on_object(site, None, emitter))?;
    Ok(Wire {
        place: Some(id.clone()),
        id,
        field: Some((path, in_cell.is_some())),
        ..wire
    })
}

/// `list` is the index of the field whose `#[bind_rows]` fills the object.
fn on_object<'a>(
    site: Site<'a, '_>,
    list: Option<usize>,
    emitter: Emitter,
) -> syn::Result<Wire<'a>> {
    let listener = match &site.attribute.event {
        Event::Listener(listener) => listener,
        Event::Signal(name) => {
            let signal = find_signal(&emitter.subject, name, &emitter.shown)?;
            if !emitter.subject.exact
                && !emitter.subject.name.is_empty()
                && let Some(own) = app_classes::emitter(&Package::at_hand(), &emitter.subject.name)
            {
                let unseen = signal.is_none().then_some(site.method);
                own_signals::check(&own, name, &emitter.shown, unseen)?;
            }
            return of_signal(
                site,
                emitter.subject,
                signal,
                &name.text,
                site.attribute.after,
            );
        }
        _ => return refuse_at(emitter.span, "this attribute takes no id"),
    };
    check_listener(&emitter, listener)?;
    let list = list.filter(|_| listener.name.starts_with("on_item_"));
    let listed = |shape: &Shape| list.filter(|_| may_be_listed(shape)).map(Source::Listed);
    let mut wire = site.wire(
        On::Listener(listener),
        signature::listener::check(listener, emitter.subject, site.method, listed)?,
    );
    wire.classes = listener.classes.iter().map(ToString::to_string).collect();
    Ok(wire)
}

/// Refuses an object that cannot have this event.
pub fn check_listener(emitter: &Emitter, listener: &Listener) -> syn::Result<()> {
    let may_be = |class: &&str| emitter.subject.is_a(class) != Some(false);
    if listener.classes.iter().any(may_be) {
        return Ok(());
    }
    // Of the listeners for any widget, only a button's click is worth a mention.
    let is_apt = |other: &&Listener| match other.classes {
        ["GtkWidget"] => other.name == "on_click" && may_be(&"GtkButton"),
        classes => classes.iter().any(may_be),
    };
    let others = LISTENERS.iter().filter(is_apt);
    let others = String::from_iter(others.map(|it| format!("`#[{}]`, ", it.name)));
    let (name, fires_on, object) = (listener.name, listener.fires_on, &emitter.shown);
    let message = format!(
        "`#[{name}]` fires on {fires_on}, and not on {object}\nhelp: for this object there is {others}`#[on(id, signal)]`"
    );
    refuse_at(emitter.span, message)
}

/// With no object at hand, the wire lists the classes that would do.
fn without_layout<'a>(site: Site<'a, '_>, list: Option<usize>) -> syn::Result<Wire<'a>> {
    if let Event::Signal(name) = &site.attribute.event {
        return of_any_class(site, name);
    }
    let (subject, shown, span) = (
        Subject::unknown(""),
        String::new(),
        site.attribute.name.span(),
    );
    let mut wire = on_object(
        site,
        list,
        Emitter {
            subject,
            shown,
            span,
        },
    )?;
    let emitter = wire
        .signature
        .arguments
        .iter()
        .find(|it| it.source.is_emitter());
    let class = emitter.and_then(|it| it.shape.class());
    if let Some(narrower) = class.filter(|class| wire.classes.iter().any(|it| class.is_a(it))) {
        wire.classes = vec![narrower.name().to_owned()];
    }
    Ok(wire)
}

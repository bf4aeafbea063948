//! Checks a `#[handlers]` block against its view's layout.

use super::{
    actions, callbacks, generics, listeners, pairing, rivals, timing,
    wire::{On, Site, Wire},
};
use crate::{
    check::{
        layout::{scope::Scope, subject::Subject},
        signature::parameters::Offer,
    },
    model::{Block, Event, Method, Owner, OwnerKind, Receiver, Shape},
    report::{Report, refuse},
    rows::columns::{TextColumn, text_column},
    state::check::block as state,
};

#[derive(Default)]
pub struct Checked<'a> {
    pub wires: Vec<Wire<'a>>,
    pub on_error: Vec<&'a Method>,
    pub bindings: Vec<state::Binding<'a>>,
    pub columns: Vec<TextColumn<'a>>,
    pub has_layout: bool,
}

pub fn check<'a>(owner: &Owner, block: &'a Block, report: &mut Report) -> Checked<'a> {
    // The macro on the struct has reported what is wrong with the layout itself.
    let scope = Scope::of(&owner.layout, owner.kind, &mut Report::default());
    let classes = std::cell::OnceCell::new();
    generics::check(owner, block, report);
    let mut checked = Checked::default();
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
                    classes: &classes,
                };
                let mut wires = match &attribute.event {
                    Event::Listener(_) | Event::Signal(_) => listeners::wires(site, owner, report),
                    Event::Action(action) => Vec::from_iter(report.ok(actions::wire(site, action))),
                    Event::Callback(name) => callbacks::wires(site, name, owner, report),
                    Event::Bind => Vec::from_iter(report.ok(on_bind(site))),
                    Event::BindTo(_) => Vec::new(),
                    Event::Column(column) => {
                        let (earlier, scope) = (&checked.columns, &scope);
                        let column = text_column((method, column), (owner, scope), earlier, report);
                        checked.columns.extend(column);
                        Vec::new()
                    }
                    Event::Change => report.ok(state::on_change(site, owner)).unwrap_or_default(),
                    Event::Error => {
                        let method = on_error(site, &checked.on_error, report);
                        checked.on_error.extend(method);
                        Vec::new()
                    }
                };
                report.ok(timing::check_overlap(method, attribute));
                if report.ok(state::check_busy(site, owner)).is_none() {
                    wires.clear();
                }
                wires.retain(|wire| report.ok(timing::check_is_in_time(wire)).is_some());
                for wire in &wires {
                    rivals::check(wire, &checked.wires, report);
                }
                checked.wires.append(&mut wires);
            }
        });
    }
    checked.bindings = state::bindings(owner, block, &scope, report);
    checked.has_layout = scope.context().is_some();
    actions::check_all(owner, block, &scope, report);
    let has_all_callbacks = !block.broken && owner.kind != OwnerKind::Subclass;
    if let Some(context) = scope.context().filter(|_| has_all_callbacks) {
        pairing::check(context, block, report);
    }
    checked
}

fn on_bind<'a>(site: Site<'a, '_>) -> syn::Result<Wire<'a>> {
    let method = site.method;
    let held = match &method.receiver {
        Receiver::View(ty) => Some(&**ty),
        Receiver::Plain => method.parameters.first(),
    };
    if let (Some(_), Some(ty)) = (method.asyncness, held) {
        let message = "an async `#[on_bind]` takes only `&self`: the call ends when the view goes, and this parameter would keep the view alive";
        return refuse(ty, message);
    }
    let root = site
        .scope
        .context()
        .and_then(|it| Some(it.subject(it.root()?)));
    let event = Offer {
        name: "`#[on_bind]`".into(),
        emitter: root.unwrap_or_else(|| Subject::any("GtkWidget")),
        values: Vec::new(),
        answer: None,
    };
    Ok(site.wire(On::Bind, event.check(method)?))
}

fn on_error<'a>(
    site: Site<'a, '_>,
    earlier: &[&Method],
    report: &mut Report,
) -> Option<&'a Method> {
    let (method, attribute) = (site.method, site.attribute);
    let names_handler = |ty| Shape::of(ty).name == "str";
    let has_signature = matches!(&method.parameters[..], [_])
        || matches!(&method.parameters[..], [_, name] if names_handler(name));
    if !has_signature || method.asyncness.is_some() || method.returns.is_some() {
        let message = "this signature does not fit `#[on_error]`, which is never async and returns nothing\nhelp: write `fn(&self, error: E)`, or `fn(&self, error: E, handler: &str)` to get the handler's name";
        report.error(&method.name, message);
        return None;
    }
    for other in earlier {
        let message = format!("`{}` is this view's `#[on_error]` already", other.name);
        report.clash(&other.condition, attribute.name.span(), message);
    }
    // If both are always compiled, calling the second would only cause more errors.
    let is_certain = |method: &Method| method.condition.is_empty();
    (!is_certain(method) || !earlier.iter().any(|it| is_certain(it))).then_some(method)
}

//! `#[bind_to]`, `#[on_change]` and `busy`, in a `#[handlers]` block.

use syn::{Ident, Type};

use super::targets::{Bound, Source, Targets};
use crate::{
    app_classes,
    check::{
        handlers::wire::{On, Site, Wire},
        layout::scope::Scope,
        signature::{answers, arguments, parameters::may_be_item},
    },
    model::{Block, Event, FieldPath, Method, Owner, OwnerKind, Shape, spelling, wrapped},
    report::{Report, refuse, refuse_at},
    state::target::Target,
};

pub struct Binding<'a> {
    pub method: &'a Method,
    /// `Type::method`
    pub name: String,
    pub returns: &'a Type,
    pub item: Option<arguments::Argument>,
    pub targets: Vec<Bound>,
    pub followed: Followed<'a>,
}

/// The objects whose properties a method may read.
pub struct Followed<'a> {
    /// The fields that it names and that may hold objects.
    pub fields: Vec<&'a FieldPath>,
    pub root: bool,
}

impl<'a> Followed<'a> {
    /// For a method that may read cells too, as one that draws may keep a cache.
    pub fn by(method: &'a Method, owner: &Owner) -> Self {
        followed(owner, method, &mut Report::default())
    }
}

/// They tell of their own changes, or have none.
const NO_OBJECTS: [&str; 3] = ["State", "Computed", "Listing"];

pub fn bindings<'a>(
    owner: &Owner,
    block: &'a Block,
    scope: &Scope,
    report: &mut Report,
) -> Vec<Binding<'a>> {
    let mut targets = Targets::new(scope);
    for target in &owner.targets {
        targets.note(target, "a state or a setting of the struct");
    }
    let mut bindings = Vec::new();
    for method in &block.methods {
        let wanted = method.attributes.iter().flat_map(|it| match &it.event {
            Event::BindTo(targets) => &targets[..],
            _ => &[],
        });
        let wanted = Vec::from_iter(wanted);
        report.under(&method.condition, |report| {
            check_stateful_actions(owner, method, report);
            if !wanted.is_empty() {
                bindings.extend(binding(owner, method, &wanted, &mut targets, report));
            }
        });
    }
    bindings
}

fn binding<'a>(
    owner: &Owner,
    method: &'a Method,
    wanted: &[&Target],
    targets: &mut Targets<'_>,
    report: &mut Report,
) -> Option<Binding<'a>> {
    let (returns, item) = report.ok(signature(method))?;
    let name = format!("{}::{}", owner.name, method.name);
    let source = Source {
        name: &name,
        ty: returns,
        is_two_way: false,
        condition: &method.condition,
    };
    let targets = Vec::from_iter(
        wanted
            .iter()
            .filter_map(|it| targets.check(it, source, report)),
    );
    let followed = followed(owner, method, report);
    Some(Binding {
        method,
        name,
        returns,
        item,
        targets,
        followed,
    })
}

pub fn followed<'a>(owner: &Owner, method: &'a Method, report: &mut Report) -> Followed<'a> {
    let mut fields = Vec::new();
    for path in &method.reads {
        let Ok(ty) = owner.field(&path.field) else {
            continue;
        };
        let shape = Shape::of(ty);
        if is_cell(ty) {
            check_cell(owner, &path.field, ty, report);
        } else if wrapped(ty, "Rc").is_some_and(is_cell) {
            report.warning(path.field.span(), cell_message(&path.field, ty));
        } else if !NO_OBJECTS.contains(&&*shape.name)
            && shape.fundamental().is_none()
            && (shape.name != "Lazy" || path.inner.is_empty())
        {
            fields.push(path);
        }
    }
    let root =
        owner.kind == OwnerKind::Subclass || method.reads.iter().any(|it| it.field == "self");
    Followed { fields, root }
}

fn signature(method: &Method) -> syn::Result<(&Type, Option<arguments::Argument>)> {
    if let Some(keyword) = method.asyncness {
        let message = "a `#[bind_to]` method cannot be `async`: the widget needs its value at once\nhelp: let an async handler set a `State`, and read that here";
        return refuse_at(keyword, message);
    }
    let Some(returns) = &method.returns else {
        return refuse(
            &method.name,
            "a `#[bind_to]` method returns the value to show",
        );
    };
    if wrapped(returns, "Result").is_some() {
        return refuse(
            returns,
            "a `#[bind_to]` method has to give a value every time\nhelp: say what to show after an error, as with `unwrap_or_default()`",
        );
    }
    let mut item = None;
    for ty in &method.parameters {
        let shape = Shape::of(ty);
        if item.is_some() || !may_be_item(&shape) {
            return refuse(
                ty,
                "a `#[bind_to]` method takes only `&self`, and in a row also a reference to its item",
            );
        }
        item = Some(arguments::Argument {
            shape,
            source: arguments::Source::Item,
        });
    }
    Ok((returns, item))
}

fn is_cell(ty: &Type) -> bool {
    wrapped(ty, "Cell").or(wrapped(ty, "RefCell")).is_some()
}

/// A subclass notifies of the cells that are its properties, and may write those by hand.
fn check_cell(owner: &Owner, field: &Ident, ty: &Type, report: &mut Report) {
    let sees_properties = || {
        let own = || app_classes::of_struct(&owner.name, None);
        !owner.properties.is_empty() || own().is_some_and(|it| it.derives_its_properties())
    };
    if owner.kind != OwnerKind::Subclass || (!owner.properties.contains(field) && sees_properties())
    {
        report.error(field, cell_message(field, ty));
    }
}

fn cell_message(field: &Ident, ty: &Type) -> String {
    let cell = wrapped(ty, "Rc").unwrap_or(ty);
    let value = wrapped(cell, "Cell")
        .or(wrapped(cell, "RefCell"))
        .map(spelling);
    let (ty, value) = (spelling(ty), value.unwrap_or_default());
    format!(
        "a binding reads `{field}`, but cannot follow the changes of a `{ty}`\nhelp: make the field a `State<{value}>`"
    )
}

fn check_stateful_actions(owner: &Owner, method: &Method, report: &mut Report) {
    for attribute in &method.attributes {
        if let Event::Action(action) = &attribute.event
            && action.state.is_none()
            && owner
                .stateful_actions()
                .any(|name| name.text == action.name.text)
        {
            let message = format!(
                "a `#[bind_state]` names the state of `{}`, but this action has none\nhelp: add `state = …`, or use `#[on_change]` on the field in place of this attribute",
                action.name
            );
            report.error(&action.name, message);
        }
    }
}

/// A method that takes no value is called once for all the fields that have changed together.
pub fn on_change<'a>(site: Site<'a, '_>, owner: &Owner) -> syn::Result<Vec<Wire<'a>>> {
    let (method, fields) = (site.method, &site.attribute.fields);
    for path in fields {
        owner.field(&path.field)?;
    }
    let size = if method.parameters.is_empty() {
        fields.len()
    } else {
        1
    };
    let wire = |fields: &'a [FieldPath]| {
        let outcome = answers::outcome(method, "`#[on_change]`", None);
        let signature = arguments::check(method, outcome, |position, _, shape| match position {
            0 => Ok(arguments::Source::Changed(fields[0].clone(), owner.kind)),
            1 if may_be_item(shape) => Ok(arguments::Source::Item),
            _ => Err("`#[on_change]` gives the new value, and in a row then the item".into()),
        })?;
        Ok(site.wire(On::Change(fields, owner.kind), signature))
    };
    fields.chunks(size.max(1)).map(wire).collect()
}

pub fn check_busy(site: Site<'_, '_>, owner: &Owner) -> syn::Result<()> {
    let Some(path) = &site.attribute.busy else {
        return Ok(());
    };
    if site.method.asyncness.is_none() {
        let message = format!(
            "`busy` is for an `async` handler: nothing is drawn while `{}` runs",
            site.method.name
        );
        return refuse(path, message);
    }
    owner.field(&path.field).map(drop)
}

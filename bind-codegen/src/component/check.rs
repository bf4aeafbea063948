//! The struct of a component: each part has the type and the layout that it needs.

use bind_layout::{Fault, catalogue::Class};
use syn::{Ident, Type};

use crate::{
    check::layout::{context::Context, scope::Scope},
    model::{Field, FieldKind, Name, Role, Shape, View, bare, first_argument, spelling, wrapped},
    report::{Report, nearest, refuse, refuse_at, with_help},
};

#[derive(Default)]
pub struct Component<'a> {
    /// The name and the parent of a `class` view.
    pub class: Option<(String, &'static Class)>,
    pub properties: Vec<Member<'a>>,
    pub signals: Vec<Member<'a>>,
    pub answer: Option<Member<'a>>,
}

/// A field, and the `T` of its `State<T>`, `Signal<T>` or `Answer<T>`.
pub struct Member<'a> {
    pub field: &'a Ident,
    pub value: Type,
}

impl Member<'_> {
    /// As GObject spells it.
    pub fn name(&self) -> String {
        Name::from(self.field).dashed().trim_matches('-').to_owned()
    }
}

pub fn check<'a>(view: &'a View, scope: &Scope, report: &mut Report) -> Component<'a> {
    let class = scope.context().filter(|_| view.layout.class.is_some());
    let class = class.and_then(|context| report.ok(check_class(view, context)));
    let mut component = Component {
        class,
        ..Component::default()
    };
    for field in &view.fields {
        for name in &field.shared {
            report.ok(check_shared(view, name));
        }
        let Some(role) = field.role else { continue };
        let member = member(field, role)
            .and_then(|it| fits(&it, role, view, scope, &component).map(|()| it));
        let Some(member) = report.ok(member) else {
            continue;
        };
        match role {
            Role::Property => component.properties.push(member),
            Role::Signal => component.signals.push(member),
            Role::Answer => component.answer = Some(member),
        }
    }
    component
}

/// Child views with `inject` are made last, so any other field is ready for them.
fn check_shared(view: &View, name: &Ident) -> syn::Result<()> {
    match view.fields.iter().find(|it| it.name() == Some(name)) {
        Some(field) if field.shared.is_empty() => Ok(()),
        Some(_) => refuse(
            name,
            format!("`{name}` is a child view with `inject` itself, so it is not made yet"),
        ),
        None => {
            let names = Vec::from_iter(
                view.fields
                    .iter()
                    .filter_map(|it| Some(it.name()?.to_string())),
            );
            let help = nearest(&name.to_string(), names.iter().map(String::as_str));
            refuse(
                name,
                with_help(format!("`{}` has no field `{name}`", view.name), help),
            )
        }
    }
}

fn member(field: &Field, role: Role) -> syn::Result<Member<'_>> {
    let (attribute, wrapper) = role.names();
    let Some(name) = field.name() else {
        return refuse(
            &field.ty,
            format!("`#[{attribute}]` needs a field with a name"),
        );
    };
    let is_bare_signal = role == Role::Signal
        && Shape::of(&field.ty).name == wrapper
        && first_argument(&field.ty).is_none();
    let value = wrapped(bare(&field.ty), wrapper).cloned();
    let Some(value) = value.or_else(|| is_bare_signal.then(|| syn::parse_quote!(()))) else {
        let ty = spelling(&field.ty);
        let message = format!(
            "`#[{attribute}]` goes on a field of the type `{wrapper}<_>`, but this one is a `{ty}`\nhelp: write `{wrapper}<{ty}>`"
        );
        return refuse(&field.ty, message);
    };
    Ok(Member { field: name, value })
}

fn fits(
    member: &Member<'_>,
    role: Role,
    view: &View,
    scope: &Scope,
    so_far: &Component<'_>,
) -> syn::Result<()> {
    let (name, parent) = (member.name(), so_far.class.as_ref().map(|it| it.1));
    let root = scope.context().and_then(|it| Some((it, it.root()?)));
    let message = match (role, parent) {
        (Role::Property, _) if view.layout.class.is_none() && !view.layout.broken => {
            "only a widget class has properties\nhelp: add `class` after the name of the layout, or remove `#[property]`".to_owned()
        }
        (Role::Property | Role::Signal, Some(_)) if !name.starts_with(|it: char| it.is_ascii_alphabetic()) || !name.is_ascii() => {
            "GObject needs a name of ASCII letters, digits and `_` that begins with a letter".to_owned()
        }
        (Role::Property, Some(parent)) if parent.property(&name).is_some() => {
            format!("{parent} has a property `{name}` already\nhelp: give this field another name")
        }
        (Role::Signal, Some(parent)) if parent.signal(&name).is_some() => {
            format!("{parent} has a signal `{name}` already\nhelp: give this field another name")
        }
        (Role::Answer, _) => match (&so_far.answer, root) {
            (Some(first), _) => format!("a dialog has one answer, and `{}` is that already", first.field),
            (_, Some((context, root))) if root.class.is_some_and(|it| !it.is_a("GtkWindow") && !it.is_a("AdwDialog")) => format!(
                "`ask` presents a window or an AdwDialog, but the root is {}\nhelp: put the layout in a GtkWindow or an AdwDialog",
                context.describe(root)
            ),
            _ => return Ok(()),
        },
        _ => return Ok(()),
    };
    refuse(member.field, message)
}

fn check_class(view: &View, context: &Context) -> syn::Result<(String, &'static Class)> {
    let has_parameter = |it: &&Field| {
        it.injected || matches!(&it.kind, FieldKind::Flatten(passed) if !passed.is_empty())
    };
    if let Some(field) = view.fields.iter().find(has_parameter) {
        let message = "GTK makes a `class` view, and has nothing to inject\nhelp: make this a `#[property]`, or place the view with `#[bind_child(id, inject(…))]` and remove `class`";
        return refuse(&field.member, message);
    }
    if let Some(parameter) = view.generics.params.first() {
        return refuse(
            parameter,
            "a widget class has one name, so a `class` view cannot be generic",
        );
    }
    let layout = context.layout();
    let Some(template) = layout.template() else {
        let (name, label) = (&view.name, &context.loaded.label);
        let message = format!(
            "`class` takes its name from a `<template>`, and {label} has none\nhelp: write the root as `<template class=\"{name}\" parent=\"GtkBox\">`"
        );
        return refuse_at(view.layout.class.unwrap_or(context.span), message);
    };
    let name = template.class_name.as_str();
    let is_legal = |it: char| it.is_ascii_alphanumeric() || "_-+".contains(it);
    let message = match template.class {
        _ if name.len() < 3
            || !name.chars().all(is_legal)
            || !name.starts_with(|it: char| it.is_ascii_alphabetic() || it == '_') =>
        {
            format!(
                "`{name}` cannot name a class: it needs three or more ASCII letters, digits or `_`, and no digit first"
            )
        }
        _ if bind_layout::catalogue::ValueType::named(name).is_some() => {
            format!("there is a class {name} already")
        }
        None => "the `parent` of a `class` view is a widget of GTK or libadwaita".to_owned(),
        Some(parent) if parent.is_final() => format!(
            "{parent} is final, so no class can derive from it; put it inside a GtkBox or an AdwBin"
        ),
        Some(parent) => return Ok((name.to_owned(), parent)),
    };
    refuse_at(
        context.span,
        context.explain(Fault::error("template", message), template.location),
    )
}

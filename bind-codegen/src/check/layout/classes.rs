//! The Rust types of the classes that a layout takes from outside GTK and libadwaita.

use bind_layout::{Fault, catalogue::Library, model::ClassRole};
use syn::Type;

use super::{
    context::Context,
    subject::{ClassType, Subject},
};
use crate::{
    model::{NamedType, Shape, spelling},
    report::Report,
};

/// A type that is registered before the layout is built.
pub struct NamedClass {
    /// `None` for a type that the layout does not mention.
    pub class: Option<String>,
    pub ty: Type,
    /// GTK's types of the same Rust name. If it is one of these, it would register nothing.
    pub namesakes: Vec<ClassType>,
}

#[derive(Default)]
pub struct Classes {
    pub named: Vec<NamedClass>,
    /// The classes that an error has been given for.
    excused: Vec<String>,
}

impl Classes {
    pub fn from_types(context: &Context, types: &[NamedType], report: &mut Report) -> Self {
        let mut foreign: Vec<_> = context
            .layout()
            .foreign_classes()
            .iter()
            .map(|it| it.name.as_str())
            .collect();
        foreign.sort_unstable();
        foreign.dedup();
        // Explicit names first, then long ones: `MyRainGauge` is `RainGauge`'s before it is `Gauge`'s.
        let mut types: Vec<_> = types
            .iter()
            .map(|named| (named, Shape::of(&named.ty).name))
            .collect();
        types.sort_by_key(|(named, name)| (named.class.is_none(), std::cmp::Reverse(name.len())));
        let mut classes = Self::default();
        for (named, name) in types {
            let mut candidates = foreign
                .iter()
                .filter(|class| class.ends_with(&name) && classes.get(class).is_none());
            let class = match (&named.class, candidates.next(), candidates.next()) {
                (Some(class), ..) => Some(class.text.clone()),
                (None, Some(first), Some(second)) => {
                    let ty = spelling(&named.ty);
                    let message = format!(
                        "`{ty}` could stand for {first} or {second}\nhelp: say which, as in `{first} = {ty}`"
                    );
                    report.error(&named.ty, message);
                    classes.excused.extend(
                        foreign
                            .iter()
                            .filter(|class| class.ends_with(&name))
                            .map(ToString::to_string),
                    );
                    None
                }
                (None, only, _) => only.map(ToString::to_string),
            };
            classes.add(class, &named.ty, Vec::new());
        }
        classes
    }

    fn add(&mut self, class: Option<String>, ty: &Type, namesakes: Vec<ClassType>) {
        self.named.push(NamedClass {
            class,
            ty: ty.clone(),
            namesakes,
        });
    }

    fn get(&self, class: &str) -> Option<&Type> {
        self.named
            .iter()
            .find(|named| named.class.as_deref() == Some(class))
            .map(|named| &named.ty)
    }

    /// Takes the type of a field as that of its object's class, if nothing else has named it.
    pub fn learn_from_field(&mut self, subject: &Subject, field: &Shape) {
        let namesakes = field.likely_classes();
        let names_it = field.class().is_none()
            && !field.is_no_object()
            && (namesakes.is_empty() || subject.name.ends_with(&field.name));
        if subject.known.is_none()
            && names_it
            && self.get(&subject.name).is_none()
            && !bind_layout::is_misspelt_class(&subject.name)
        {
            self.add(
                Some(subject.name.clone()),
                &field.core,
                namesakes
                    .into_iter()
                    .map(|it| Subject::exactly(it).class_type())
                    .collect(),
            );
        }
    }

    pub fn type_of(&self, subject: &Subject) -> ClassType {
        self.get(&subject.name).map_or_else(
            || subject.class_type(),
            |ty| ClassType::Named(Box::new(ty.clone())),
        )
    }

    pub fn names(&self) -> Vec<String> {
        self.named
            .iter()
            .filter_map(|named| named.class.clone())
            .collect()
    }

    /// GtkBuilder knows a class only once its Rust type has been used.
    pub fn check_all_named(&self, context: &Context, report: &mut Report) {
        let mut reported: Vec<_> = self.excused.iter().map(String::as_str).collect();
        for used in context.layout().foreign_classes() {
            let name = used.name.as_str();
            if self.get(name).is_some()
                || reported.contains(&name)
                || bind_layout::is_misspelt_class(name)
            {
                continue;
            }
            reported.push(name);
            let kind = if used.role == ClassRole::Type {
                "type"
            } else {
                "class"
            };
            let fault = Fault::error("unknown-class", format!("`{name}` is no {kind} of GTK or libadwaita, and no Rust type stands for it"))
                .help(format!("add `types({name} = path::to::Type)` to `#[layout]`, or bind it to a field of that type"));
            context.refuse(fault, used.name.location, report);
        }
    }
}

pub fn check_adw_feature(context: &Context, report: &mut Report) {
    let layouts = context.layout().with_factories();
    let mut objects = layouts
        .iter()
        .flat_map(|layout| layout.objects())
        .filter(|_| !cfg!(feature = "adw"));
    if let Some((object, class)) = objects.find_map(|it| {
        Some((
            it,
            it.class.filter(|class| class.library() == Library::Adw)?,
        ))
    }) {
        let fault = Fault::error("feature", format!("`{class}` belongs to libadwaita"))
            .help("turn on the `adw` feature of bind-core in Cargo.toml");
        context.refuse(fault, object.location, report);
    }
}

/// A view's `<template>` has no class of its own, and so no properties beyond its parent's.
pub fn check_template_properties(context: &Context, report: &mut Report) {
    let Some((template, parent)) = context
        .layout()
        .template()
        .and_then(|it| Some((it, it.class?)))
    else {
        return;
    };
    for used in context
        .layout()
        .foreign_properties()
        .iter()
        .filter(|it| template.class_name == it.class_name)
    {
        let fault = Fault::error(
            "property",
            format!(
                "a view's `<template>` is built as a {parent}, which has no property `{}`",
                used.name
            ),
        )
        .maybe_help(crate::report::nearest(
            used.name,
            parent.properties().map(|it| it.name),
        ))
        .help(
            "set it from a handler, or keep the subclass and derive `bind_core::CompositeTemplate`",
        );
        context.refuse(fault, used.name.location, report);
    }
}

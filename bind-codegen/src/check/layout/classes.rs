//! The Rust types of the classes that a layout takes from outside GTK and libadwaita.

use bind_layout::{
    Fault,
    catalogue::{Class, Library},
    model::ClassRole,
};
use syn::Type;

use super::{
    context::Context,
    subject::{ClassType, Subject},
};
use crate::{
    app_classes::{foreign_names, view_named},
    model::{NamedType, Shape, spelling, wrapped},
    report::{Report, nearest},
    source::Package,
};

/// A type that is registered before the layout is built.
pub struct NamedClass {
    /// `None` for a type that the layout does not mention.
    pub class: Option<String>,
    pub ty: Type,
    pub origin: Origin,
    /// GTK's types of the same Rust name. It must be none of them, or the class is never registered.
    pub namesakes: Vec<ClassType>,
}

/// What names the type, and so which trait it has to have.
pub enum Origin {
    Types,
    Field,
    View,
}

#[derive(Default)]
pub struct Classes {
    pub named: Vec<NamedClass>,
    /// The classes that an error has been given for.
    excused: Vec<String>,
    /// The `class` views, each with its parent if the build can see that.
    views: Vec<(String, Option<&'static Class>)>,
}

impl Classes {
    pub fn from_types(context: &Context, types: &[NamedType], report: &mut Report) -> Self {
        let foreign = foreign_names(context.layout());
        // Explicit names come first, then long ones, so `RainGauge` gets the class `MyRainGauge` before `Gauge` can.
        let mut types: Vec<_> = types
            .iter()
            .map(|named| (named, Shape::of(&named.ty).name))
            .collect();
        types.sort_by_key(|(named, name)| (named.class.is_none(), std::cmp::Reverse(name.len())));
        let mut classes = Self::default();
        for (named, name) in types {
            let matching = foreign.iter().filter(|class| class.ends_with(&name));
            let mut candidates = matching
                .clone()
                .filter(|class| classes.get(class).is_none());
            let class = match (&named.class, candidates.next(), candidates.next()) {
                (Some(class), ..) => Some(class.text.clone()),
                (None, Some(first), Some(second)) => {
                    let ty = spelling(&named.ty);
                    let message = format!(
                        "`{ty}` could stand for {first} or {second}\nhelp: say which, as in `{first} = {ty}`"
                    );
                    report.error(&named.ty, message);
                    classes.excused.extend(matching.map(ToString::to_string));
                    None
                }
                (None, only, _) => only.map(ToString::to_string),
            };
            classes.named.push(NamedClass {
                class,
                ty: named.ty.clone(),
                origin: Origin::Types,
                namesakes: Vec::new(),
            });
        }
        for class in classes.names() {
            classes
                .views
                .extend(view_named(&class).map(|it| (class, it.parent)));
        }
        classes
    }

    /// Takes `ty` for a view with the option `class`, and for the one that defines `class`.
    pub fn add_view(&mut self, class: &str, ty: &Type, parent: Option<&'static Class>) {
        self.views.push((class.to_owned(), parent));
        if self.get(class).is_none() {
            self.named.push(NamedClass {
                class: Some(class.to_owned()),
                ty: ty.clone(),
                origin: Origin::View,
                namesakes: Vec::new(),
            });
        }
    }

    /// The struct of the `class` view that an object is.
    pub fn view_of(&self, subject: &Subject) -> Option<&Type> {
        self.get(&subject.name)
            .filter(|_| self.views.iter().any(|it| it.0 == subject.name))
    }

    fn get(&self, class: &str) -> Option<&Type> {
        self.named
            .iter()
            .find(|named| named.class.as_deref() == Some(class))
            .map(|named| &named.ty)
    }

    /// Takes the type of a field as that of its object's class, if nothing else has named it.
    pub fn learn_from_field(&mut self, subject: &Subject, field: &Shape) {
        if let Some(view) = wrapped(&field.core, "View") {
            if subject.known.is_none() && !bind_layout::is_misspelt_class(&subject.name) {
                self.add_view(
                    &subject.name,
                    view,
                    view_named(&subject.name).and_then(|it| it.parent),
                );
            }
            return;
        }
        let namesakes = field.likely_classes();
        let names_it = field.class().is_none()
            && !field.is_no_object()
            && (namesakes.is_empty() || subject.name.ends_with(&field.name));
        if subject.known.is_none()
            && names_it
            && self.get(&subject.name).is_none()
            && !bind_layout::is_misspelt_class(&subject.name)
        {
            let namesakes = namesakes.iter().map(|it| Subject::exactly(it).class_type());
            self.named.push(NamedClass {
                class: Some(subject.name.clone()),
                ty: field.core.clone(),
                origin: Origin::Field,
                namesakes: namesakes.collect(),
            });
        }
    }

    pub fn type_of(&self, subject: &Subject) -> ClassType {
        if let Some((_, parent)) = self.views.iter().find(|it| it.0 == subject.name) {
            return parent.map_or(ClassType::Unknown, |it| Subject::exactly(it).class_type());
        }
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
            let own = Package::at_hand();
            let meant = bind_layout::within(name, own.classes(), 1);
            let kind = match used.role {
                ClassRole::Type => "type",
                _ => "class",
            };
            let fault = Fault::error("unknown-class", format!("`{name}` is not a {kind} of GTK or libadwaita, and no Rust type stands for it"))
                .maybe_help(meant.filter(|_| !own.has_class(name)).map(|it| format!("did you mean `{it}`?")))
                .help(format!("add `types({name} = path::to::Type)` to `#[layout]`, or bind it to a field of that type"));
            context.refuse(fault, used.name.location, report);
        }
    }
}

pub fn check_adw_feature(context: &Context, report: &mut Report) {
    let layouts = context.layout().with_factories();
    let mut objects = layouts.iter().flat_map(|layout| layout.objects());
    let is_adw = |class: &Class| class.library() == Library::Adw && !cfg!(feature = "adw");
    if let Some(object) = objects.find(|it| it.class.is_some_and(is_adw)) {
        let class = object.class.map_or("", Class::name);
        let fault = Fault::error("feature", format!("`{class}` belongs to libadwaita"))
            .help("turn on the `adw` feature of bind-core in Cargo.toml");
        context.refuse(fault, object.location, report);
    }
}

/// A view's `<template>` has no class of its own, and so no properties beyond its parent's.
pub fn check_template_properties(context: &Context, report: &mut Report) {
    let template = context.layout().template();
    let Some((template, parent)) = template.and_then(|it| Some((it, it.class?))) else {
        return;
    };
    let uses = context.layout().foreign_properties();
    for used in uses
        .iter()
        .filter(|it| template.class_name == it.class_name)
    {
        let name = used.name;
        let message =
            format!("a view's `<template>` is built as a {parent}, which has no property `{name}`");
        let fault = Fault::error("property", message)
            .maybe_help(nearest(name, parent.properties().map(|it| it.name)))
            .help(
                "add `class` after the name of the layout, and a `#[property]` field of that name",
            );
        context.refuse(fault, name.location, report);
    }
}

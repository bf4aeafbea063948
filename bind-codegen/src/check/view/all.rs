//! `#[bind_all]`: which fields a struct gains.

use bind_layout::{Object, model::ObjectKind};
use proc_macro2::Span;
use syn::Ident;

use crate::{
    check::layout::{classes::Classes, scope::Scope, subject::ClassType},
    model::{FieldKind, Shape, View},
    parse::identifier,
    report::Report,
};

pub struct Added {
    pub name: Ident,
    pub id: String,
    pub class: ClassType,
    pub lazy: bool,
}

/// A field for each id that the struct does not bind itself. The derive reports the layout's mistakes.
pub fn added(view: &View, report: &mut Report) -> Vec<Added> {
    let scope = Scope::of(&view.layout, view.kind(), &mut Report::default());
    let Some(context) = scope.context() else {
        return Vec::new();
    };
    let mut classes = Classes::from_types(context, &view.layout.types, &mut Report::default());
    let mut bound = Vec::new();
    for field in &view.fields {
        if let FieldKind::Object(id) = &field.kind
            && let Some(object) = context.find(id)
        {
            classes.learn_from_field(&context.subject(object), &Shape::of(&field.ty));
            bound.push(object.index);
        } else if let (FieldKind::Child(id), Some(name)) = (&field.kind, field.name()) {
            // A child view with the name of its parent's id takes the place of that field.
            let place = context.find(id).map(|it| it.index);
            bound.extend(place.filter(|_| place == context.find(&name.into()).map(|it| it.index)));
        }
    }
    let mut added: Vec<Added> = Vec::new();
    let is_free = |it: &Object| it.kind != ObjectKind::Template && !bound.contains(&it.index);
    for (id, object) in context.layout().ids().filter(|(_, it)| is_free(it)) {
        let plain = id.replace(|it: char| !it.is_ascii_alphanumeric(), "_");
        let spellings = [plain.clone(), format!("{plain}_"), format!("id_{plain}")];
        let Some(name) = spellings
            .iter()
            .find_map(|it| identifier(it, Span::call_site()))
        else {
            continue;
        };
        // A field of the struct's own takes the place of this one.
        if view.fields.iter().any(|it| it.name() == Some(&name)) {
            continue;
        }
        if let Some(other) = added.iter().find(|it| it.name == name) {
            let (object, other) = (context.describe(object), &other.id);
            let message = format!(
                "the field for {object} would have the same name as that for `{other}`\nhelp: bind the object to a field of another name with `#[bind_view(\"…\")]`"
            );
            report.error_at(context.span, message);
        } else {
            let (subject, lazy) = (context.subject(object), context.is_lazy(object));
            let class = match classes
                .view_of(&subject)
                .filter(|_| !lazy && Some(object.index) != context.root)
            {
                Some(view) => {
                    ClassType::Named(Box::new(syn::parse_quote!(::bind_core::View<#view>)))
                }
                None => classes.type_of(&subject),
            };
            added.push(Added {
                name,
                id: id.to_owned(),
                class,
                lazy,
            });
        }
    }
    added
}

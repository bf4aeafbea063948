//! Checks that need what only rustc sees, as constant assertions.

use bind_layout::Object;
use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};

use super::{at, class_type};
use crate::{
    check::{
        layout::{classes::NamedClass, context::Context},
        view::{checked::Checked, elements::Element, fields::Filling},
    },
    model::{FieldKind, spelling, wrapped},
    state::expand as state,
};

/// The assertions as items, or for a generic view as statements, since an item cannot name `T`.
pub fn guards(checked: &Checked<'_>, view: &TokenStream) -> (TokenStream, TokenStream) {
    let wiring = quote!(<#view as __bind::Wired>::WIRING);
    let mut guards: Vec<_> = checked.classes.iter().filter_map(class_name).collect();
    for (field, filling) in checked.view.fields.iter().zip(&checked.fillings) {
        guards.extend(filling.elements().iter().filter_map(class_view));
        match (filling, checked.scope.context()) {
            (Filling::Action(name), _) => {
                let message = format!("no `#[on_action]` of this view is named `{name}`");
                let holds = quote!(#wiring.has_action(#name));
                guards.push(assertion(name.span, &holds, &message));
            }
            (Filling::Child(child), _) => {
                let (view, Some((classes, message))) = (&child.view, &child.restriction) else {
                    continue;
                };
                let root = quote_spanned!(at(view)=> <#view as __bind::Wired>::ROOT_CLASSES);
                let fits = quote!(__bind::may_be_one_of(#root, &[#(#classes),*]));
                guards.push(assertion(at(view), &fits, message));
            }
            (Filling::Flatten, Some(context)) => {
                let (ty, label, offers) = (&field.ty, &context.loaded.label, offers(context));
                let fit =
                    quote_spanned!(at(ty)=> <#ty as __bind::Wired>::WIRING.fit(#label, &[#offers]));
                guards.push((at(ty), fit));
            }
            _ => {}
        }
    }
    guards.extend(state::fields::guards(
        &checked.states,
        !checked.view.generics.params.is_empty(),
    ));
    let mut fields = checked.view.fields.iter();
    let flattened = fields.find(|it| matches!(it.kind, FieldKind::Flatten(_)));
    if let Some((context, span)) = checked.scope.context().zip(flattened.map(|it| at(&it.ty))) {
        guards.push((span, state::flattened::guard(context, &wiring, span)));
    }
    if let Some(span) = checked.scope.context().map(|context| context.span) {
        let has_block = quote!(#wiring.block.exists);
        guards.extend(
            checked
                .needs_block
                .iter()
                .map(|it| assertion(span, &has_block, it)),
        );
        for (name, message) in &checked.needs_actions {
            let Some(group) = name.find('.').map(|dot| &name[..=dot]) else {
                continue;
            };
            let holds = quote!(#wiring.has_action(#name) || !#wiring.has_action(#group));
            guards.push(assertion(span, &holds, message));
        }
    }
    match checked.view.generics.params.is_empty() {
        true => (as_items(guards), TokenStream::new()),
        false => {
            let statement = |(span, guard)| quote_spanned!(span=> const { #guard };);
            (
                TokenStream::new(),
                guards.into_iter().map(statement).collect(),
            )
        }
    }
}

pub fn as_items(guards: Vec<(Span, TokenStream)>) -> TokenStream {
    let item = |(span, guard)| quote_spanned!(span=> const _: () = #guard;);
    guards.into_iter().map(item).collect()
}

/// An impl that needs the same of each inner view, so that rustc refuses a circle of them.
pub fn does_not_contain_itself(checked: &Checked<'_>) -> TokenStream {
    let (name, mut generics) = (&checked.view.name, checked.view.generics.clone());
    for (field, filling) in checked.view.fields.iter().zip(&checked.fillings) {
        let held = filling.elements().first().filter(|it| it.view_of.is_some());
        let inner = match (filling, held.and_then(|it| wrapped(&it.shape.core, "View"))) {
            (_, Some(view)) => view,
            (Filling::Child(child), _) => &child.view,
            (Filling::Flatten, _) => &field.ty,
            _ => continue,
        };
        let bound = syn::parse_quote_spanned!(at(inner)=> #inner: __bind::DoesNotContainItself);
        generics.make_where_clause().predicates.push(bound);
    }
    let (parameters, arguments, bounds) = generics.split_for_impl();
    quote!(impl #parameters __bind::DoesNotContainItself for #name #arguments #bounds {})
}

pub fn assertion(blame: Span, holds: &TokenStream, message: &str) -> (Span, TokenStream) {
    let span = Span::call_site().located_at(blame);
    let guard = quote_spanned!(span=> __bind::require(#holds, #message));
    (span, guard)
}

fn class_name(named: &NamedClass) -> Option<(Span, TokenStream)> {
    let (class, ty, namesakes) = (named.class.as_ref()?, &named.ty, &named.namesakes);
    let name = quote!(__bind::NameProbe::<#ty>::NAME);
    let message = format!(
        "`{}` is not the class {class} of the layout\nhelp: name the type whose `NAME` is \"{class}\" in `#[layout(…, types({class} = Type))]`",
        spelling(ty)
    );
    let namesakes = namesakes.iter().map(|it| class_type(it, &quote!(())));
    Some(assertion(
        at(ty),
        &quote!(#(!__bind::SameProbe::<#ty, #namesakes>::IS_SAME &&)* __bind::may_be_named(#name, #class)),
        &message,
    ))
}

fn class_view(element: &Element) -> Option<(Span, TokenStream)> {
    let (class, view) = (
        element.view_of.as_ref()?,
        wrapped(&element.shape.core, "View")?,
    );
    let name = quote_spanned!(at(view)=> <#view as ::bind_core::ClassView>::NAME);
    let message = format!(
        "`{}` is a {class}, and the `<template>` of `{}` has another class",
        element.id,
        spelling(view)
    );
    Some(assertion(
        at(view),
        &quote!(__bind::may_be_named(#name, #class)),
        &message,
    ))
}

fn offers(context: &Context) -> TokenStream {
    let offer = |(id, object): (&str, &Object)| {
        let (classes, lazy) = (
            context.subject(object).all_classes(),
            context.is_lazy(object),
        );
        quote!(__bind::Offer { id: #id, lazy: #lazy, classes: &[#(#classes),*] },)
    };
    context.sorted_ids("").into_iter().map(offer).collect()
}

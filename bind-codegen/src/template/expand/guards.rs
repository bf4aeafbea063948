//! Checks that need what only rustc sees.

use bind_layout::Fault;
use proc_macro2::{Span, TokenStream};
use quote::quote;

use crate::{
    check::layout::subject::ClassType,
    expand::{as_items, assertion, at, class_type, respan},
    model::Source,
    template::check::{BoundChild, Checked, Origin, Parent, Proof},
};

pub fn guards(checked: &Checked<'_>, is_direct: bool) -> TokenStream {
    let mut guards: Vec<_> = checked.children.iter().filter_map(child).collect();
    let name = &checked.template.input.ident;
    let source = checked.template.options.source.as_ref();
    let span = source.map_or(name.span(), Source::span);
    let context = checked.scope.context();
    if let Some((context, template)) = context.and_then(|it| Some((it, it.layout().template()?))) {
        let class = &template.class_name;
        let message =
            format!("the template is for the class {class}, which is not the `NAME` of `{name}`");
        let fault = Fault::error("class", message).help("write the same name in both places");
        let message = context.explain(fault, class.location);
        guards.push(is_named(span, &quote!(#name), class, &message));
    }
    let parent_type = quote!(<#name as __ObjectSubclass>::ParentType);
    guards.extend(checked.parent.as_ref().map(|parent| match parent {
        Parent::Named(class, message) => is_named(span, &parent_type, class, message),
        Parent::Type(class) => {
            let (class, blame) = (class_type(class, &parent_type), syn::Ident::new("_", span));
            let guard = quote!(__template::confirm_parent::<#parent_type, #class>());
            (span, respan(guard, &blame))
        }
    }));
    if !is_direct && checked.sound && !matches!(checked.origin, Origin::Broken) {
        let message = match context {
            Some(_) => "`#[handlers]` needs a layout with a `<template>`",
            None => "`#[handlers]` needs the file of the template, which the build cannot read",
        };
        let holds = quote!(!__bind::BlockProbe::<#name>::BLOCK.exists);
        guards.push(assertion(span, &holds, message));
    }
    as_items(guards)
}

fn child(BoundChild { held, proof, .. }: &BoundChild<'_>) -> Option<(Span, TokenStream)> {
    match proof {
        Proof::Nothing | Proof::Fits(ClassType::Unknown) => None,
        Proof::Named(class, message) => Some(is_named(at(held), &quote!(#held), class, message)),
        Proof::Fits(class) => {
            let class = respan(class_type(class, held), held);
            Some((at(held), quote!(__template::confirm_fit::<#held, #class>())))
        }
    }
}

/// Asserts that a type has this `NAME`, if it is defined in Rust.
fn is_named(span: Span, ty: &TokenStream, class: &str, message: &str) -> (Span, TokenStream) {
    let holds = quote!(__bind::may_be_named(__template::Probe::<#ty>::CLASS, #class));
    assertion(span, &holds, message)
}

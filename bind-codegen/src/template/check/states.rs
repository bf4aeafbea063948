//! `#[bind_state]` and `#[bind_setting]` on a subclass, which are checked as those of a view are.

use syn::{Attribute, Data, DeriveInput};

use crate::{
    check::{
        layout::scope::Scope,
        view::settings::{self, Schema},
    },
    model::{FieldKind, LayoutOptions, View},
    parse,
    report::Report,
    state::check::fields::{self, BoundState},
};

pub struct States {
    /// The struct, with only these two attributes.
    pub view: View,
    pub schema: Option<Schema>,
    pub states: Vec<BoundState>,
}

pub(super) fn states(
    input: &DeriveInput,
    layout: LayoutOptions,
    scope: &Scope,
    report: &mut Report,
) -> States {
    let is_ours =
        |it: &Attribute| it.path().is_ident("bind_state") || it.path().is_ident("bind_setting");
    let mut input = input.clone();
    input.attrs.retain(is_ours);
    if let Data::Struct(data) = &mut input.data {
        data.fields
            .iter_mut()
            .for_each(|it| it.attrs.retain(is_ours));
    }
    let mut view = View {
        layout,
        ..parse::view(&input, report)
    };
    let is_bound =
        |it: &&crate::model::Field| !it.targets.is_empty() || !matches!(it.kind, FieldKind::Plain);
    let first = view
        .fields
        .iter()
        .find(is_bound)
        .map(|it| quote::ToTokens::to_token_stream(&it.member));
    let first = first.or_else(|| {
        Some(quote::ToTokens::to_token_stream(
            &view.settings.first()?.key,
        ))
    });
    if let Some(first) =
        first.filter(|_| scope.context().is_none_or(|it| it.root.is_none()) && !report.has_errors())
    {
        report.error(
            first,
            "this binding needs a `<template>` that the build can read",
        );
    }
    // A subclass makes all its fields itself.
    view.fields.iter_mut().for_each(|it| it.injected = true);
    let schema = settings::schema(&view, scope, report);
    let states = fields::states(&view, scope, schema.as_ref(), report);
    States {
        view,
        schema,
        states,
    }
}

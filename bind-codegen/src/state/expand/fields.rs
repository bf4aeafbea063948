//! The code that makes a struct's states and binds them.

use bind_layout::takes::Takes;
use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};

use super::entry;
use crate::{
    check::view::settings::Schema,
    expand::{assertion, at, local, optional},
    model::spelling,
    state::{
        check::{
            fields::{BoundState, Spelt},
            targets::Bound,
        },
        target::Target,
    },
};

/// The local that holds the `Option<gio::Settings>` of the struct's own schema.
pub fn settings() -> proc_macro2::Ident {
    local("settings")
}

/// The arguments for the binder that say which target is meant.
fn target(state: &BoundState, bound: &Bound) -> TokenStream {
    let (ty, settings) = (&state.value, settings());
    let is_variant = matches!(
        (&bound.target, &bound.takes),
        (Target::Action(..), _) | (Target::Key(_), Some(Takes::Value(_)))
    );
    let codec = match is_variant {
        true => quote_spanned!(at(ty)=> <#ty as __data::VariantState>::codec()),
        false => quote_spanned!(at(ty)=> __data::KindProbe::<#ty>::codec()),
    };
    let settings = match bound.target {
        Target::Key(_) => quote!(#settings.as_ref()),
        _ => optional(None),
    };
    let entry = entry(&state.name, ty, bound);
    quote!((&const { #entry }, #codec), #settings)
}

/// An `Option` of the state, which starts with the value of its first target.
pub fn new_state(state: &BoundState) -> TokenStream {
    let (binder, ty) = (local("binder"), &state.value);
    let target = state.targets.first().map(|it| target(state, it));
    let spelt = optional(state.spelt.as_ref().map(|spelt| match spelt {
        Spelt::Bool(flag) => quote!(__data::Datum::Bool(#flag)),
        Spelt::Number(number) => quote!(__data::Datum::Real(#number)),
        Spelt::Text(text) => quote!(__data::Datum::Text(::std::string::String::from(#text))),
    }));
    quote!(#binder.new_state(#target, (#spelt, __data::KindProbe::<#ty>::default_value())))
}

/// The statements that bind `state`, which is at `place`, to its targets.
pub fn bind(state: &BoundState, place: &TokenStream, may_adopt: bool) -> TokenStream {
    let binder = local("binder");
    let bind = |(index, bound)| {
        let (target, may_adopt) = (target(state, bound), may_adopt && index == 0);
        quote_spanned!(at(&state.value)=> #binder.bind_state(&#place, #target, #may_adopt);)
    };
    state.targets.iter().enumerate().map(bind).collect()
}

pub fn guards(states: &[BoundState], is_generic: bool) -> Vec<(Span, TokenStream)> {
    let mut guards = Vec::new();
    for BoundState {
        name,
        value,
        targets,
        needs_default,
        ..
    } in states
    {
        guards.extend(
            targets
                .iter()
                .flat_map(|it| super::guards(name, value, it, is_generic)),
        );
        if *needs_default {
            let probe = quote!(__data::KindProbe::<#value>);
            let holds = quote!(#probe::HAS_DEFAULT || !#probe::KIND.variants().is_empty());
            let message = format!(
                "`{name}` needs a value before its target has one, and `{}` has no default\nhelp: add `#[init(…)]`",
                spelling(value)
            );
            guards.push(assertion(at(value), &holds, &message));
        }
    }
    guards
}

/// The entries of the table for all that the struct itself binds, its settings included.
pub fn entries(view: &str, states: &[BoundState], schema: Option<&Schema>) -> TokenStream {
    let of_states = states.iter().flat_map(|state| {
        state
            .targets
            .iter()
            .map(|it| entry(&state.name, &state.value, it))
    });
    let of_settings = schema.into_iter().flat_map(|it| &it.bindings).map(|setting| {
        let (by, id, property) = (format!("{view}'s key {}", setting.key), &setting.id, &setting.property);
        quote!(__data::Bound { by: #by, rust_type: "", kind: __data::Kind::UNKNOWN, target: __data::Target::Property(#id, #property) })
    });
    let entries = of_states.chain(of_settings);
    quote!(#(#entries),*)
}

/// The actions that only keep a state, as entries of the table of handlers.
pub fn actions(states: &[BoundState]) -> Vec<TokenStream> {
    let mut actions = Vec::new();
    for BoundState {
        name,
        value,
        targets,
        ..
    } in states
    {
        for action in targets.iter().filter_map(|it| it.target.stateful_action()) {
            let example = quote_spanned!(at(value)=> <#value as __data::VariantState>::example);
            actions.push(quote! {
                __bind::Handler {
                    name: #name,
                    on: __bind::On::Action(&__bind::Action {
                        name: #action,
                        parameter: __Option::None,
                        state: __Option::Some(#example),
                        enabled: true,
                        shortcuts: &[],
                    }),
                    ..__bind::Handler::PLAIN
                }
            });
        }
    }
    actions
}

//! The template's side of the check of its callbacks.

use std::collections::BTreeSet;

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};

use crate::template::check::{
    Checked,
    calls::{CallSite, Passed},
};

pub fn contract(checked: &Checked<'_>) -> TokenStream {
    let (name, context) = (&checked.template.input.ident, checked.scope.context());
    let template = context.and_then(|it| it.layout().template());
    let class = template.map_or("", |it| it.class_name.as_str());
    let own = ["Self::Type", "Self"].map(|ty| callbacks(ty, "", false));
    let named = checked.setup.callbacks.iter().flatten();
    let named = named.map(|(ty, prefix)| callbacks(ty, prefix, true));
    let is_complete = checked.setup.callbacks.is_some();
    // In the order of their names, so that rustc finds each by bisection.
    let mut calls = Vec::from_iter(checked.calls.iter().enumerate());
    calls.sort_by_key(|(_, it)| &it.function);
    let mut places = Vec::from_iter(calls.iter().enumerate());
    places.sort_by_key(|(_, (in_layout, _))| in_layout);
    let calls = calls.iter().map(|(_, it)| call(it));
    let span = context.map_or_else(Span::call_site, |it| Span::call_site().located_at(it.span));
    // A name that has no callback is reported where it first stands.
    let mut seen = BTreeSet::new();
    let checks = places.iter().map(|(index, (_, call))| {
        let missing = if seen.insert(&call.function) { call.missing.as_str() } else { "" };
        // rustc would validate the whole contract again for each reference to the constant itself.
        quote_spanned!(span=> const _: () = { let __contract = <#name as __template::HasContract>::CONTRACT; __contract.check_call(#index, #missing) };)
    });
    quote! {
        impl __template::HasContract for #name {
            const CONTRACT: __template::Contract = __template::Contract {
                class: #class,
                calls: &[#(#calls),*],
                callbacks: &[#(#own,)* #(#named),*],
                is_complete: #is_complete,
            };
        }
        #(#checks)*
    }
}

fn callbacks(ty: &str, prefix: &str, is_named: bool) -> TokenStream {
    let ty = match ty.strip_prefix("Self::") {
        Some(associated) => format!("<Self as __ObjectSubclass>::{associated}"),
        None => ty.to_owned(),
    };
    let ty: TokenStream = ty.parse().unwrap_or_default();
    quote! {
        __template::Callbacks {
            prefix: #prefix,
            functions: __template::Probe::<#ty>::FUNCTIONS,
            signatures: __template::Probe::<#ty>::SIGNATURES,
            is_named: #is_named,
        }
    }
}

fn call(call: &CallSite) -> TokenStream {
    let (function, shown, is_unseen, swap) =
        (&call.function, &call.shown, call.is_unseen, &call.swap);
    let values = call.values.iter().map(value);
    let answer = crate::expand::optional(call.answer.as_ref().map(value));
    quote! {
        __template::CallSite {
            function: #function, shown: #shown, values: &[#(#values),*], answer: #answer, is_unseen: #is_unseen, swap: #swap,
        }
    }
}

fn value(value: &Passed) -> TokenStream {
    let (shown, types) = (&value.shown, &value.types);
    let certainty = format_ident!("{}", value.certainty);
    quote!(__template::Value { shown: #shown, types: &[#(#types),*], certainty: __template::Certainty::#certainty })
}

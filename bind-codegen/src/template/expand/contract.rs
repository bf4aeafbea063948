//! The template's side of the check of its callbacks.

use std::collections::BTreeSet;

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};

use crate::template::check::{
    Checked,
    calls::{Call, Value},
};

pub fn contract(checked: &Checked<'_>) -> TokenStream {
    let (name, context) = (&checked.template.name, checked.scope.context());
    let template = context.and_then(|it| it.layout().template());
    let class = template.map_or("", |it| it.class_name.as_str());
    let own = ["Self::Type", "Self"].map(|ty| callbacks(ty, "", false));
    let named = checked.setup.callbacks.iter().flatten();
    let named = named.map(|(ty, prefix)| callbacks(ty, prefix, true));
    let (calls, is_complete) = (
        checked.calls.iter().map(call),
        checked.setup.callbacks.is_some(),
    );
    let span = context.map_or_else(Span::call_site, |it| Span::call_site().located_at(it.span));
    // A name that has no callback is reported where it first stands.
    let mut seen = BTreeSet::new();
    let checks = checked.calls.iter().enumerate().map(|(index, call)| {
        let missing = if seen.insert(&call.function) { call.missing.as_str() } else { "" };
        quote_spanned!(span=> const _: () = <#name as __template::HasContract>::CONTRACT.check_call(#index, #missing);)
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

fn call(
    Call {
        function,
        shown,
        values,
        answer,
        is_unseen,
        swap,
        ..
    }: &Call,
) -> TokenStream {
    let (values, answer) = (
        values.iter().map(value),
        crate::expand::optional(answer.as_ref().map(value)),
    );
    quote! {
        __template::CallSite {
            function: #function, shown: #shown, values: &[#(#values),*], answer: #answer, is_unseen: #is_unseen, swap: #swap,
        }
    }
}

fn value(
    Value {
        shown,
        types,
        certainty,
    }: &Value,
) -> TokenStream {
    let certainty = format_ident!("{certainty}");
    quote!(__template::Value { shown: #shown, types: &[#(#types),*], certainty: __template::Certainty::#certainty })
}

//! Passes a struct's layout to its `#[handlers]` block, wherever in the crate that is.
//!
//! Macros have a namespace of their own, so one can go by the struct's name and be imported with it.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Data, DeriveInput};

use crate::model::OwnerKind;

/// `options` are the arguments of a `#[layout]`.
pub fn offer(input: &DeriveInput, kind: OwnerKind, options: &TokenStream) -> TokenStream {
    let (name, generics) = (&input.ident, &input.generics);
    let fields = match &input.data {
        Data::Struct(data) => Vec::from_iter(data.fields.iter().filter(|it| it.ident.is_some())),
        _ => Vec::new(),
    };
    let attributes = input
        .attrs
        .iter()
        .chain(fields.iter().flat_map(|it| &it.attrs));
    let bound = attributes
        .filter(|it| it.path().is_ident("bind_state") || it.path().is_ident("bind_setting"));
    let is_property =
        |field: &&&syn::Field| field.attrs.iter().any(|it| it.path().is_ident("property"));
    let properties = fields.iter().filter(is_property).map(|it| &it.ident);
    let views = crate::component::signals::hand_over(&fields);
    let fields = fields
        .iter()
        .map(|syn::Field { ident, ty, .. }| quote!(#ident: #ty,));
    let kind = match kind {
        OwnerKind::View => quote!(view),
        OwnerKind::Host => quote!(host),
        OwnerKind::Subclass => quote!(subclass),
    };
    let own = format_ident!("__bind_{}", name, span = super::at(name));
    let filled = crate::rows::parse::hand_over(input);
    let where_clause = &generics.where_clause;
    quote! {
        #[doc(hidden)]
        #[allow(unused_macros)]
        macro_rules! #own {
            ($($block:tt)*) => {
                ::bind_core::__private::wire! { #kind #name {#generics #where_clause} {#options} {#(#fields)*} {#filled #(#bound)* #views #(#[property(#properties)])*} $($block)* }
            };
        }
        #[allow(unused_imports)]
        pub(crate) use #own as #name;
    }
}

pub fn accept(path: &syn::Path, header: &TokenStream, methods: &TokenStream) -> TokenStream {
    quote!(#path! { {#header} #methods })
}

//! Passes a struct's layout to its `#[handlers]` block, wherever in the crate that is.
//!
//! Macros have a namespace of their own, so one can go by the struct's name and be imported with it.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use syn::{Generics, Type};

use crate::model::OwnerKind;

/// `options` are the arguments of a `#[layout]`.
pub fn offer<'a>(
    name: &Ident,
    generics: &Generics,
    kind: OwnerKind,
    options: &TokenStream,
    fields: impl Iterator<Item = (&'a Ident, &'a Type)>,
) -> TokenStream {
    let fields = fields.map(|(name, ty)| quote!(#name: #ty,));
    let kind = match kind {
        OwnerKind::View => quote!(view),
        OwnerKind::Host => quote!(host),
        OwnerKind::Subclass => quote!(subclass),
    };
    let (own, where_clause) = (
        format_ident!("__bind_{}", name, span = super::at(name)),
        &generics.where_clause,
    );
    quote! {
        #[doc(hidden)]
        #[allow(unused_macros)]
        macro_rules! #own {
            ($($block:tt)*) => {
                ::bind_core::__private::wire! { #kind #name {#generics #where_clause} {#options} {#(#fields)*} $($block)* }
            };
        }
        #[allow(unused_imports)]
        pub(crate) use #own as #name;
    }
}

pub fn accept(path: &syn::Path, header: &TokenStream, methods: &TokenStream) -> TokenStream {
    quote!(#path! { {#header} #methods })
}

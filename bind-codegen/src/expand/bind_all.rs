//! `#[bind_all]`: the struct again, with a field for every id and the derive on top.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote};
use syn::{Fields, FieldsNamed, ItemStruct, parse_quote};

use super::class_type;
use crate::check::view::all::Added;

pub fn bind_all(mut item: ItemStruct, options: &TokenStream, added: &[Added]) -> TokenStream {
    if matches!(item.fields, Fields::Unit) {
        item.fields = Fields::Named(FieldsNamed {
            brace_token: syn::token::Brace(Span::call_site()),
            named: syn::punctuated::Punctuated::new(),
        });
    }
    if let Fields::Named(fields) = &mut item.fields {
        let visibility = &item.vis;
        fields.named.extend(added.iter().map(|Added { name, id, class, lazy }| -> syn::Field {
            let (ty, doc) = (class_type(class, &quote!(::bind_core::gtk::glib::Object)), format!("The layout's `{id}`."));
            let ty = if *lazy { quote!(::bind_core::Lazy<#ty>) } else { ty };
            parse_quote!(#[doc = #doc] #[allow(dead_code, deprecated, non_snake_case)] #[bind_view(#id)] #visibility #name: #ty)
        }));
    }
    let item = item.to_token_stream();
    quote!(#[derive(::bind_core::BindView)] #[layout(#options)] #item)
}

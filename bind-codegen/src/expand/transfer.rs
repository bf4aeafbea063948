//! The values of `#[on_drag]` and `#[on_drop]`.

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote_spanned;

use super::{at, local_at};
use crate::model::{Borrow, Shape};

/// What an `#[on_drag]` method's `value` becomes.
pub fn dragged(value: &Ident, shape: &Shape, span: Span) -> TokenStream {
    let required = shape.optional.then(|| quote_spanned!(span=> ?));
    let mut value = quote_spanned!(span=> #value #required);
    if shape.is_text() {
        value = quote_spanned!(span=> ::std::string::ToString::to_string(&#value));
    }
    quote_spanned!(span=> __bind::listeners::dragged(#value))
}

/// The type that an `#[on_drop]` method's parameter is, or borrows from.
pub fn dropped_type(shape: &Shape) -> TokenStream {
    let (core, span) = (&shape.core, at(&shape.core));
    match core {
        syn::Type::Slice(syn::TypeSlice { elem, .. }) => {
            quote_spanned!(span=> ::std::vec::Vec<#elem>)
        }
        _ if shape.borrow == Borrow::Shared && ["str", "Path"].contains(&&*shape.name) => {
            quote_spanned!(span=> <#core as ::std::borrow::ToOwned>::Owned)
        }
        _ => quote_spanned!(span=> #core),
    }
}

pub fn dropped(shape: &Shape) -> TokenStream {
    let (ty, span) = (dropped_type(shape), at(&shape.core));
    let call = local_at("call", span);
    quote_spanned!(span=> __bind::listeners::dropped::<#ty>(#call)?)
}

//! Checked facts to tokens. Nothing here can fail.
//!
//! The tokens stand in a block that imports `bind_core::__private::scope`, with its short names.

pub mod arguments;
pub mod bind_all;
pub mod block;
pub mod call;
pub mod construct;
pub mod context_menu;
mod guards;
pub mod handover;
pub mod live;
pub mod table;
mod transfer;
pub mod view;
mod wiring;

use std::path::Path;

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};

pub use self::{
    block::optional,
    guards::{as_items, assertion},
};
use crate::check::layout::subject::ClassType;

/// A local name that cannot clash with one of the user's.
pub fn local(name: &str) -> Ident {
    Ident::new(name, Span::mixed_site())
}

/// The same, but rustc's errors about it point at `span`.
pub fn local_at(name: &str, span: Span) -> Ident {
    Ident::new(name, Span::mixed_site().located_at(span))
}

/// A span that points at `tokens`, but that lints still treat as generated code.
pub fn at(tokens: &impl ToTokens) -> Span {
    let first = tokens.to_token_stream().into_iter().next();
    first.map_or_else(Span::call_site, |token| {
        Span::call_site().located_at(token.span())
    })
}

/// The type of a class, or `unknown` where the build has none.
pub fn class_type(class: &ClassType, unknown: &impl ToTokens) -> TokenStream {
    let ident = |name| Ident::new(name, Span::call_site());
    match class {
        ClassType::Named(ty) => ty.to_token_stream(),
        ClassType::Unknown => unknown.to_token_stream(),
        ClassType::Catalogue(class) => match class.rust_type() {
            Some(rust) if rust.feature.is_none() => {
                library_path(rust.crate_name, &ident(rust.name))
            }
            _ => {
                let name = ident(class.name());
                quote!(::bind_core::__private::classes::#name)
            }
        },
    }
}

/// A path through `bind-core`'s own gtk4, whatever the user calls theirs.
fn library_path(library: &str, name: &impl ToTokens) -> TokenStream {
    let module = Ident::new(library, Span::call_site());
    match library {
        "gtk" | "adw" => quote!(::bind_core::#module::#name),
        _ => quote!(::bind_core::gtk::#module::#name),
    }
}

/// Statements that make Cargo rebuild the crate when one of the `files` changes.
pub fn track(files: impl IntoIterator<Item = impl AsRef<Path>>) -> TokenStream {
    let paths = files
        .into_iter()
        .map(|file| file.as_ref().to_string_lossy().into_owned());
    quote!(#(_ = ::core::include_bytes!(#paths);)*)
}

/// The same as an item, for the package's files that the checks have read since the last macro.
pub fn track_source() -> Option<TokenStream> {
    let files = crate::source::Package::at_hand().newly_read();
    let statements = (!files.is_empty()).then(|| track(files))?;
    Some(quote!(const _: () = { #statements };))
}

/// The generics of an `impl` for a view, with the bound that the view is `'static`.
pub fn static_generics(generics: &syn::Generics) -> syn::Generics {
    let mut generics = generics.clone();
    if !generics.params.is_empty() {
        generics
            .make_where_clause()
            .predicates
            .push(syn::parse_quote!(Self: 'static));
    }
    generics
}

/// Moves generated `tokens` to where the user's `place` begins and ends.
pub fn respan(tokens: TokenStream, place: &impl ToTokens) -> TokenStream {
    let mut place = place.to_token_stream().into_iter();
    let mut span = place.next().map_or_else(Span::call_site, |it| it.span());
    let last = place.last().map_or(span, |it| it.span());
    let moved = |mut token: proc_macro2::TokenTree| {
        token.set_span(token.span().located_at(std::mem::replace(&mut span, last)));
        token
    };
    tokens.into_iter().map(moved).collect()
}

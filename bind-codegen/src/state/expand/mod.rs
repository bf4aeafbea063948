//! The tables and checks of bindings, as tokens.

pub mod block;
pub mod fields;
pub mod flattened;
pub mod init;
mod misfit;

use bind_layout::takes::{Items, Takes};
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::Type;

use super::check::targets::Bound;
use crate::{
    check::layout::subject::ClassType,
    expand::{class_type, respan},
    model::{Shape, spelling},
};

/// Whether a constant outside the type's own item can name it.
fn can_be_named(tokens: TokenStream) -> bool {
    let tokens = Vec::from_iter(tokens);
    tokens.iter().enumerate().all(|(index, token)| match token {
        TokenTree::Group(inner) => can_be_named(inner.stream()),
        TokenTree::Ident(word) => word != "impl" && word != "Self",
        TokenTree::Punct(it) if it.as_char() == '\'' => {
            let name = tokens.get(index + 1).map(ToString::to_string);
            matches!(name.as_deref(), Some("static" | "_"))
        }
        _ => true,
    })
}

/// The table's entry for one target of `by`, which has values of the type `ty`.
fn entry(by: &str, ty: &Type, bound: &Bound) -> TokenStream {
    let kind = match can_be_named(ty.to_token_stream()) {
        true => quote!(__data::KindProbe::<#ty>::KIND),
        false => quote!(__data::Kind::UNKNOWN),
    };
    let (rust_type, target) = (spelling(ty), &bound.target);
    quote!(__data::Bound { by: #by, rust_type: #rust_type, kind: #kind, target: #target })
}

/// The constant expressions that stop the build unless `ty` fits the target.
fn guards(by: &str, ty: &Type, bound: &Bound, is_generic: bool) -> Vec<(Span, TokenStream)> {
    let span = Span::call_site().located_at(bound.target.span());
    let (entry, shown) = (entry(by, ty, bound), &bound.shown);
    let fits = bound.takes.iter().map(|takes| {
        let has_items = !is_generic && can_be_named(ty.to_token_stream());
        let refusals = has_items.then(|| misfit::refusals(by, ty, shown, takes, span));
        let takes = constant(takes);
        quote_spanned!(span=> { #refusals __data::Bound::fit(&#entry, #shown, #takes) })
    });
    let core = Shape::of(ty).core;
    let class = bound
        .class
        .iter()
        .filter(|it| !matches!(it, ClassType::Unknown) && can_be_named(core.to_token_stream()));
    let is_a = class.map(|class| {
        let class = respan(class_type(class, &core), &core);
        quote!(__data::expect_object::<#core, #class>())
    });
    fits.chain(is_a).map(|guard| (span, guard)).collect()
}

fn constant(takes: &Takes) -> TokenStream {
    let variant = match takes {
        Takes::Bool => quote!(Bool),
        Takes::Number => quote!(Number),
        Takes::Text => quote!(Text),
        Takes::TextOrMarkup => quote!(TextOrMarkup),
        Takes::Name(noun, names) => quote!(Name(#noun, &[#(#names),*])),
        Takes::Position(Items::Count(count)) => quote!(Position(__data::Items::Count(#count))),
        Takes::Position(Items::Unknown) => quote!(Position(__data::Items::Unknown)),
        Takes::Position(Items::Missing) => quote!(Position(__data::Items::Missing)),
        Takes::Value(name) => quote!(Value(#name)),
        Takes::Nothing(why) => quote!(Nothing(#why)),
    };
    quote!(__data::Takes::#variant)
}

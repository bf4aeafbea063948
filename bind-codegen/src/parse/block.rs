//! Splits an `impl` block into its items and their handler attributes.
//!
//! Bodies are never parsed. That is quick, and an editor still knows a method whose body is half typed.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::quote;

use super::{
    item::{self, Item},
    tokens::{group, is_punct, is_word},
};
use crate::state::reads::Methods;

/// The block, taken apart.
pub struct Split {
    /// The block as the user wrote it, less the handler attributes.
    pub stripped: TokenStream,
    /// All before the braces.
    pub header: TokenStream,
    /// For each handler, a group with its `#[cfg]`s and handler attributes, its signature, and
    /// the fields that it reads if it is a binding.
    pub methods: TokenStream,
}

pub fn split(block: TokenStream) -> Option<Split> {
    let mut header: Vec<_> = item::flattened(block).collect();
    let body = group(&header.pop()?, Delimiter::Brace)?.clone();
    let (mut kept, mut methods) = (TokenStream::new(), TokenStream::new());
    let items = item::split(body.stream());
    let all = Methods::of(&items);
    let reads_of = |item: &Item| {
        // The attribute may be inside a `#[cfg_attr]`.
        let is_binding = item.attributes.iter().any(|it| {
            ["bind_to", "column", "on_draw"]
                .iter()
                .any(|word| has_word(it.tokens(), word))
        });
        is_binding.then(|| all.reads(item))
    };
    let reads = Vec::from_iter(items.iter().map(reads_of));
    for (item, reads) in items.into_iter().zip(reads) {
        take_handlers(item, reads, &mut kept, &mut methods);
    }
    let mut stripped_body = Group::new(Delimiter::Brace, kept);
    stripped_body.set_span(body.span());
    let header: TokenStream = header.into_iter().collect();
    Some(Split {
        stripped: quote!(#header #stripped_body),
        header,
        methods,
    })
}

fn has_word(tokens: TokenStream, word: &str) -> bool {
    tokens.into_iter().any(|token| match &token {
        TokenTree::Group(inner) => has_word(inner.stream(), word),
        _ => is_word(&token, word),
    })
}

fn take_handlers(
    item: Item,
    reads: Option<TokenStream>,
    kept: &mut TokenStream,
    methods: &mut TokenStream,
) {
    let (mut conditions, mut plain) = (TokenStream::new(), TokenStream::new());
    let mut conditional = Vec::new();
    for attribute in item.attributes {
        if attribute.is_handler() {
            plain.extend(attribute.tokens());
        } else if let Some((ours, others)) = split_cfg_attr(&attribute) {
            conditional.push(ours);
            kept.extend(others);
        } else {
            conditions.extend((attribute.name() == "cfg").then(|| attribute.tokens()));
            kept.extend(attribute.tokens());
        }
    }
    // An attribute in a `#[cfg_attr]` is treated as a second method, which has that `#[cfg]`.
    let sets: Vec<_> = (!plain.is_empty())
        .then_some(plain)
        .into_iter()
        .chain(conditional)
        .collect();
    let signature = &item.head;
    // rustc itself reports an item that has no end.
    let complete = sets.iter().filter(|_| item.end.is_some());
    methods.extend(complete.map(|set| quote!({ #conditions #set #(#signature)* { #reads } })));
    if !sets.is_empty() {
        // The event decides a handler's signature, so these lints do not apply.
        kept.extend(quote!(#[allow(clippy::unused_self, clippy::needless_pass_by_value)]));
    }
    kept.extend(item.head.into_iter().chain(item.end));
}

/// Splits a `#[cfg_attr]` into a `#[cfg]` with its handler attributes, and a `#[cfg_attr]` with the rest.
fn split_cfg_attr(attribute: &item::Attribute) -> Option<(TokenStream, TokenStream)> {
    let content = attribute.content();
    let [name, list] = &content[..] else {
        return None;
    };
    let list = group(list, Delimiter::Parenthesis).filter(|_| is_word(name, "cfg_attr"))?;
    let list: Vec<_> = list.stream().into_iter().collect();
    let mut entries = list.split(|token| is_punct(token, ','));
    let predicate = entries.next()?;
    let (ours, others): (Vec<_>, Vec<_>) = entries
        .filter(|entry| !entry.is_empty())
        .partition(|entry: &&[TokenTree]| item::names_handler(entry));
    let left = (!others.is_empty()).then(|| quote!(#[cfg_attr(#(#predicate)*, #(#(#others)*),*)]));
    (!ours.is_empty()).then(|| {
        (
            quote!(#[cfg(#(#predicate)*)] #(#[#(#ours)*])*),
            quote!(#left),
        )
    })
}

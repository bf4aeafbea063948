//! Splits a module or an `impl` block into items, without parsing what is inside them.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use super::tokens::{group, is_punct, is_word};
use crate::listeners;

#[derive(Default)]
pub struct Item {
    pub attributes: Vec<Attribute>,
    /// The tokens between the attributes and the `end`.
    pub head: Vec<TokenTree>,
    /// Its body or its `;`. A half-typed item has neither.
    pub end: Option<TokenTree>,
}

/// An outer attribute.
pub struct Attribute {
    pound: TokenTree,
    brackets: Group,
}

pub fn split(tokens: TokenStream) -> Vec<Item> {
    let (mut items, mut item) = (Vec::new(), Item::default());
    for token in flattened(tokens) {
        let brackets = group(&token, Delimiter::Bracket);
        match (&item.head[..], brackets) {
            ([pound], Some(brackets)) if is_punct(pound, '#') => {
                item.attributes.push(Attribute {
                    pound: pound.clone(),
                    brackets: brackets.clone(),
                });
                item.head.clear();
                continue;
            }
            // An inner attribute stands by itself.
            ([pound, _], Some(_)) if is_punct(pound, '#') => {}
            _ if group(&token, Delimiter::Brace).is_some() || is_punct(&token, ';') => {}
            _ => {
                item.head.push(token);
                continue;
            }
        }
        item.end = Some(token);
        items.push(std::mem::take(&mut item));
    }
    items.push(item);
    items
}

/// A method without its handler attributes.
pub fn without_handler_attributes(method: TokenStream) -> TokenStream {
    let mut kept = TokenStream::new();
    for item in split(method) {
        let others = item.attributes.iter().filter(|it| !it.is_handler());
        kept.extend(others.map(Attribute::tokens));
        kept.extend(item.head.into_iter().chain(item.end));
    }
    kept
}

impl Item {
    /// The word after a keyword, such as the name of a `fn`.
    pub fn name(&self, keyword: &str) -> Option<String> {
        let mut rest = self.head.iter().skip_while(|it| !is_word(it, keyword));
        rest.nth(1).map(ToString::to_string)
    }

    pub fn is(&self, keyword: &str, name: &str) -> bool {
        self.name(keyword).is_some_and(|it| it == name)
    }

    /// The `Type` of `impl Trait for Type { … }`.
    pub fn implementer(&self, of: &str) -> Option<String> {
        let [first, .., name, keyword, implementer] = &self.head[..] else {
            return None;
        };
        (is_word(first, "impl") && is_word(name, of) && is_word(keyword, "for"))
            .then(|| implementer.to_string())
    }

    /// What is between its braces.
    pub fn body(&self) -> TokenStream {
        let braces = self.end.as_ref().and_then(|it| group(it, Delimiter::Brace));
        braces.map(Group::stream).unwrap_or_default()
    }

    /// What follows its `=`.
    pub fn value(&self) -> TokenStream {
        let rest = self.head.iter().skip_while(|it| !is_punct(it, '='));
        rest.skip(1).cloned().collect()
    }

    pub fn has_attribute(&self, name: &str) -> bool {
        self.attributes.iter().any(|it| it.name() == name)
    }
}

impl Attribute {
    pub fn tokens(&self) -> TokenStream {
        TokenStream::from_iter([self.pound.clone(), self.brackets.clone().into()])
    }

    /// What is between the brackets, where a `macro_rules!` puts a `$meta` in an invisible group.
    pub fn content(&self) -> Vec<TokenTree> {
        let content: Vec<_> = self.brackets.stream().into_iter().collect();
        let whole = content.first().filter(|_| content.len() == 1);
        match whole.and_then(|it| group(it, Delimiter::None)) {
            Some(meta) => meta.stream().into_iter().collect(),
            None => content,
        }
    }

    pub fn name(&self) -> String {
        last_segment(&self.content())
    }

    pub fn is_handler(&self) -> bool {
        names_handler(&self.content())
    }
}

/// Whether `path(…)` is one of the handler attributes.
pub fn names_handler(meta: &[TokenTree]) -> bool {
    let name = last_segment(meta);
    listeners::attribute_names().any(|ours| ours == name)
}

fn last_segment(meta: &[TokenTree]) -> String {
    let is_of_path =
        |token: &&TokenTree| matches!(token, TokenTree::Ident(_)) || is_punct(token, ':');
    let last = meta.iter().take_while(is_of_path).last();
    last.map(ToString::to_string).unwrap_or_default()
}

/// A `macro_rules!` passes an item or a block in an invisible group, which would hide its end.
pub fn flattened(tokens: TokenStream) -> impl Iterator<Item = TokenTree> {
    tokens.into_iter().flat_map(|token| {
        let inner = group(&token, Delimiter::None).map(|it| Vec::from_iter(it.stream()));
        let is_end =
            |last: &TokenTree| group(last, Delimiter::Brace).is_some() || is_punct(last, ';');
        inner
            .filter(|it| it.last().is_some_and(is_end))
            .unwrap_or_else(|| vec![token])
    })
}

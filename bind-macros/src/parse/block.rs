//! Splits an `impl` block into its items and their handler attributes.
//!
//! Bodies are never parsed. That is quick, and a half-typed one keeps its method in the editor.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::listeners;

/// The block, taken apart.
pub struct Split {
    /// The block as the user wrote it, less the handler attributes.
    pub stripped: TokenStream,
    /// All before the braces.
    pub header: TokenStream,
    /// For each handler, a group with its `#[cfg]`s and handler attributes, and its signature.
    pub methods: TokenStream,
}

pub fn split(block: TokenStream) -> Option<Split> {
    let mut header: Vec<_> = flattened(block).collect();
    let body = match header.pop()? {
        TokenTree::Group(body) if body.delimiter() == Delimiter::Brace => body,
        _ => return None,
    };
    let (mut kept, mut methods) = (Vec::new(), TokenStream::new());
    let (mut item, mut is_handler, mut past_attributes) = (Vec::new(), false, false);
    let mut tokens = flattened(body.stream()).peekable();
    while let Some(token) = tokens.next() {
        let is_pound =
            !past_attributes && matches!(&token, TokenTree::Punct(it) if it.as_char() == '#');
        if let Some(attribute) =
            tokens.next_if(|next| is_pound && is_group(next, Delimiter::Bracket))
        {
            let name = attribute_name(&attribute);
            let ours = listeners::attribute_names().any(|ours| ours == name);
            if ours && !std::mem::replace(&mut is_handler, true) {
                // A handler's signature is not its author's to choose.
                kept.extend(
                    quote::quote!(#[allow(clippy::unused_self, clippy::needless_pass_by_value)]),
                );
            }
            if ours || name == "cfg" {
                item.extend([token.clone(), attribute.clone()]);
            }
            if !ours {
                kept.extend([token, attribute]);
            }
            continue;
        }
        let ends = is_group(&token, Delimiter::Brace)
            || matches!(&token, TokenTree::Punct(it) if it.as_char() == ';');
        past_attributes = !ends;
        if !ends {
            item.push(token.clone());
        } else if std::mem::take(&mut is_handler) {
            methods.extend([TokenTree::from(Group::new(
                Delimiter::Brace,
                item.drain(..).collect(),
            ))]);
        } else {
            item.clear();
        }
        kept.push(token);
    }
    let mut stripped_body = Group::new(Delimiter::Brace, kept.into_iter().collect());
    stripped_body.set_span(body.span());
    let stripped = header
        .iter()
        .cloned()
        .chain([stripped_body.into()])
        .collect();
    Some(Split {
        stripped,
        header: header.into_iter().collect(),
        methods,
    })
}

/// A `macro_rules!` passes an item or a block in an invisible group, which would hide its end.
fn flattened(tokens: TokenStream) -> impl Iterator<Item = TokenTree> {
    tokens.into_iter().flat_map(|token| match &token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
            let inner: Vec<_> = group.stream().into_iter().collect();
            if inner
                .last()
                .is_some_and(|last| is_group(last, Delimiter::Brace))
            {
                inner
            } else {
                vec![token]
            }
        }
        _ => vec![token],
    })
}

fn is_group(token: &TokenTree, delimiter: Delimiter) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == delimiter)
}

/// The last segment of the path in `[path(…)]`.
fn attribute_name(brackets: &TokenTree) -> String {
    let TokenTree::Group(brackets) = brackets else {
        return String::new();
    };
    let path = brackets
        .stream()
        .into_iter()
        .map_while(|token| match token {
            TokenTree::Ident(name) => Some(Some(name)),
            TokenTree::Punct(colon) if colon.as_char() == ':' => Some(None),
            _ => None,
        });
    path.flatten()
        .last()
        .map(|name| name.to_string())
        .unwrap_or_default()
}

//! Splits Rust source into items, without parsing what is inside them.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::parse::tokens::{group, is_punct, is_word};

/// An item of a module or of an `impl` block.
pub struct Item {
    pub attributes: Vec<Group>,
    /// What follows the attributes, without the final `;`.
    pub tokens: Vec<TokenTree>,
    /// The text of each of the `tokens`; empty for a group.
    words: Vec<String>,
}

pub fn split(source: TokenStream) -> Vec<Item> {
    let mut items = Vec::new();
    let (mut attributes, mut tokens) = (Vec::new(), Vec::new());
    for token in source {
        let ends = is_punct(&token, ';') || group(&token, Delimiter::Brace).is_some();
        match group(&token, Delimiter::Bracket) {
            Some(attribute) if tokens.is_empty() => attributes.push(attribute.clone()),
            _ if tokens.is_empty() && (is_punct(&token, '#') || is_punct(&token, '!')) => {}
            _ if is_punct(&token, ';') => {}
            _ => tokens.push(token),
        }
        if ends {
            let word = |token: &TokenTree| match token {
                TokenTree::Group(_) => String::new(),
                token => token.to_string(),
            };
            items.push(Item {
                words: tokens.iter().map(word).collect(),
                attributes: std::mem::take(&mut attributes),
                tokens: std::mem::take(&mut tokens),
            });
        }
    }
    items
}

impl Item {
    /// Whether it is, say, the `fn` of this name.
    pub fn is(&self, keyword: &str, name: &str) -> bool {
        self.name(keyword) == Some(name)
    }

    pub fn name(&self, keyword: &str) -> Option<&str> {
        let position = self.words.iter().position(|word| word == keyword)?;
        self.words.get(position + 1).map(String::as_str)
    }

    /// The `Type` of `impl Trait for Type { … }`.
    pub fn implementer(&self, of: &str) -> Option<&str> {
        match &self.words[..] {
            [first, .., name, keyword, implementer, _]
                if first == "impl" && name == of && keyword == "for" =>
            {
                Some(implementer)
            }
            _ => None,
        }
    }

    /// What is between its braces.
    pub fn body(&self) -> TokenStream {
        let braces = self
            .tokens
            .last()
            .and_then(|it| group(it, Delimiter::Brace));
        braces.map(Group::stream).unwrap_or_default()
    }

    /// What follows its `=`.
    pub fn value(&self) -> TokenStream {
        let rest = self.tokens.iter().skip_while(|it| !is_punct(it, '='));
        rest.skip(1).cloned().collect()
    }

    pub fn has_attribute(&self, name: &str) -> bool {
        let has_name =
            |attribute: &Group| attribute.stream().into_iter().any(|it| is_word(&it, name));
        self.attributes.iter().any(has_name)
    }
}

//! The list that a hand-written `signals()` or `properties()` returns.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::parse::tokens::{group, is_punct, is_word};

/// All that it takes to keep a list in a static. Any other word may add to the list.
const FRAME: &str = "Lazy LazyLock OnceCell OnceLock ParamSpec Signal Vec as_ref as_slice deref get_or_init \
    glib gtk new once_cell static std subclass sync use vec";

/// One `Type::function("name")…` in the list.
pub(super) struct Entry {
    pub name: String,
    /// From its type on.
    pub tokens: Vec<TokenTree>,
}

impl Entry {
    /// What follows the word `method`.
    pub fn after(&self, method: &str) -> Option<&[TokenTree]> {
        let at = self.tokens.iter().position(|it| is_word(it, method))?;
        Some(&self.tokens[at + 1..])
    }

    /// The `T` of `method::<T>(…)`.
    pub fn type_argument(&self, method: &str) -> Option<syn::Type> {
        let rest = self.after(method)?;
        let end = rest
            .iter()
            .position(|it| group(it, Delimiter::Parenthesis).is_some())?;
        syn::parse2(rest.get(3..end.checked_sub(1)?)?.iter().cloned().collect()).ok()
    }
}

/// `None` unless the body does nothing but list entries, whose types begin with `prefix`.
pub(super) fn entries(body: TokenStream, prefix: &str) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    read(body, prefix, &mut Vec::new(), &mut entries)?;
    Some(entries)
}

fn read(
    level: TokenStream,
    prefix: &str,
    statics: &mut Vec<String>,
    entries: &mut Vec<Entry>,
) -> Option<()> {
    let tokens = Vec::from_iter(level);
    let mut rest = &tokens[..];
    while let [first, others @ ..] = rest {
        match (first, others) {
            (TokenTree::Group(inner), _) => read(inner.stream(), prefix, statics, entries)?,
            (TokenTree::Ident(word), [name, colon, ..])
                if word == "static" && is_punct(colon, ':') =>
            {
                statics.push(name.to_string());
            }
            (TokenTree::Ident(word), [colon, _, TokenTree::Ident(_), ..])
                if is_punct(colon, ':')
                    && word.to_string().starts_with(prefix)
                    && !statics.contains(&word.to_string()) =>
            {
                let end = rest
                    .iter()
                    .position(|it| is_punct(it, ','))
                    .unwrap_or(rest.len());
                let arguments = rest[..end]
                    .iter()
                    .find_map(|it| group(it, Delimiter::Parenthesis))?;
                let arguments = Vec::from_iter(arguments.stream());
                let name = arguments.split(|it| is_punct(it, ',')).next()?;
                let name: syn::LitStr = syn::parse2(name.iter().cloned().collect()).ok()?;
                entries.push(Entry {
                    name: name.value().replace('_', "-"),
                    tokens: rest[..end].to_vec(),
                });
                rest = &rest[end..];
                continue;
            }
            (TokenTree::Ident(word), _) => {
                let word = word.to_string();
                (FRAME.split(' ').any(|it| it == word) || statics.contains(&word)).then_some(())?;
            }
            _ => {}
        }
        rest = others;
    }
    Some(())
}

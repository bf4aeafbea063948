//! The signals that a subclass lists in `signals()`.

use bind_layout::AppSignal;
use proc_macro2::{Delimiter, TokenTree};

use super::builders::{self, Entry};
use crate::{
    model::Shape,
    parse::{
        item::Item,
        tokens::{group, is_punct, is_word},
    },
};

/// `None` unless they are all in sight.
pub(super) fn read(object_impl: &Item, members: &[Item]) -> Option<Vec<AppSignal>> {
    // Another attribute may be a macro that adds them.
    let is_plain = object_impl
        .attributes
        .iter()
        .all(|it| it.name() == "derived_properties");
    let mut functions = members.iter().filter(|it| it.is("fn", "signals"));
    match (functions.next(), functions.next()) {
        (None, _) => is_plain.then(Vec::new),
        (Some(function), None) => Some(
            builders::entries(function.body(), "Signal")?
                .iter()
                .map(signal)
                .collect(),
        ),
        _ => None,
    }
}

fn signal(entry: &Entry) -> AppSignal {
    let has = |method| entry.after(method).is_some();
    AppSignal {
        name: entry.name.clone(),
        detailed: has("detailed") || has("flags"),
        parameters: entry
            .after("param_types")
            .map_or(Some(Vec::new()), parameters),
        returns: match has("return_type") || has("return_type_from") {
            true => entry.type_argument("return_type").as_ref().and_then(gtype),
            false => Some("void"),
        },
    }
}

/// Reads `([A::static_type(), …])`.
fn parameters(rest: &[TokenTree]) -> Option<Vec<Option<&'static str>>> {
    let arguments = Vec::from_iter(group(rest.first()?, Delimiter::Parenthesis)?.stream());
    let [list] = &arguments[..] else { return None };
    let list = Vec::from_iter(group(list, Delimiter::Bracket)?.stream());
    // A comma may be among generics, and a `;` repeats an entry.
    if list
        .iter()
        .any(|it| is_punct(it, '<') || is_punct(it, ';') || is_punct(it, '#'))
    {
        return None;
    }
    let parameter = |entry: &[TokenTree]| match entry {
        [ty @ .., _, _, function, _] if is_word(function, "static_type") => {
            gtype(&syn::parse2(ty.iter().cloned().collect()).ok()?)
        }
        _ => None,
    };
    let entries = list
        .split(|it| is_punct(it, ','))
        .filter(|it| !it.is_empty());
    Some(entries.map(parameter).collect())
}

fn gtype(ty: &syn::Type) -> Option<&'static str> {
    Shape::of(ty).gtype()
}

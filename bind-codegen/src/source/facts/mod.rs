//! What one Rust file says.

mod actions;
mod holders;
mod impls;
mod modules;
mod references;
mod strings;
mod types;

use std::{path::Path, sync::Arc};

pub use self::{
    actions::{Definition, Home},
    holders::{Field, Holder, LayoutSource},
    impls::Owner,
    modules::Declaration,
    references::{Kind, Receiver, Reference},
};
use super::tokens::{
    Token::{Mark, Text, Word},
    Tokens,
};

pub struct Facts {
    pub strings: strings::Strings,
    pub actions: actions::Actions,
    pub holders: Vec<Holder>,
    pub references: Vec<Reference>,
    pub types: types::Types,
    pub declarations: Vec<Declaration>,
    /// The ids that it gives to `expose_object`.
    pub exposed: Vec<String>,
    /// It has an `include!` or a `#[path]`.
    pub has_unseen_code: bool,
}

impl Facts {
    pub fn of(source: &str, file: &Arc<Path>) -> Self {
        let tokens = Tokens::of(source);
        let impls = impls::all(&tokens, file);
        let actions = actions::Actions::of(&tokens, &impls, file);
        let (references, mut explained) = references::all(&tokens, &impls);
        explained.extend(&actions.literals);
        let is_attribute = |at: usize| tokens.all[..at].ends_with(&[Mark(b'#'), Mark(b'[')]);
        let is_conditional = |at: usize| {
            tokens.all[..at]
                .iter()
                .rev()
                .take(16)
                .any(|it| *it == Word("cfg_attr"))
        };
        Self {
            strings: strings::Strings::of(&tokens, &explained),
            actions,
            holders: holders::all(&tokens, file),
            references,
            types: types::Types::of(&tokens, &impls),
            declarations: modules::declarations(&tokens.all),
            exposed: tokens
                .calls("expose_object")
                .filter_map(|(_, arguments)| match arguments {
                    [Text(id), ..] => Some((*id).to_owned()),
                    _ => None,
                })
                .collect(),
            has_unseen_code: tokens
                .after("include")
                .any(|(_, it)| it.starts_with(&[Mark(b'!')]))
                || tokens.after("path").any(|(at, rest)| {
                    rest.starts_with(&[Mark(b'=')]) && (is_attribute(at) || is_conditional(at))
                }),
        }
    }
}

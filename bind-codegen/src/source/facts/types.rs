//! The names of the types that a file defines or imports.

use std::collections::BTreeMap;

use super::impls::Impl;
use crate::source::tokens::{
    Token::{Mark, Word},
    Tokens, until, words,
};

#[derive(Default)]
pub struct Types {
    /// The `NAME` of each class, and the name of its Rust type.
    pub classes: Vec<(String, String)>,
    /// Whether a class has a `NAME` that is no literal.
    pub has_unseen_class: bool,
    /// Whether one of its classes has a parent that may be the application's.
    pub may_inherit: bool,
    /// The types that are neither a class nor its `imp` struct.
    pub others: Vec<String>,
    /// The first word of each `use`, with each type that it names.
    pub imports: Vec<(String, String)>,
    pub modules: Vec<String>,
    /// The types that can be subclassed.
    pub bases: Vec<String>,
    /// How many structs have each name, not counting the wrappers of classes.
    pub structs: BTreeMap<String, usize>,
}

impl Types {
    pub fn of(tokens: &Tokens, impls: &[Impl]) -> Self {
        let mut types = Self::default();
        let mut imps = BTreeMap::<&str, usize>::new();
        for (block, class) in impls
            .iter()
            .filter_map(|it| Some((it, it.subclass.as_ref()?)))
        {
            types.has_unseen_class |= class.name.is_none();
            types.may_inherit |= !class.extends_toolkit;
            types.classes.extend(
                class
                    .name
                    .map(|it| (it.to_owned(), class.wrapper.to_owned())),
            );
            *imps.entry(&block.owner.name).or_default() += 1;
        }
        for (_, rest) in tokens.after("struct") {
            match rest {
                [_, Mark(b'('), Word("ObjectSubclass"), ..] => {}
                [Word(name), ..] => *types.structs.entry((*name).to_owned()).or_default() += 1,
                _ => {}
            }
        }
        let is_other = |(name, count): &(&String, &usize)| imps.get(name.as_str()) < Some(count);
        types
            .others
            .extend(types.structs.iter().filter(is_other).map(|it| it.0.clone()));
        let base = |(_, rest): (usize, &[_])| {
            words(until(rest, b"{"))
                .skip_while(|it| *it != "for")
                .take_while(|it| *it != "where")
                .last()
        };
        types.bases.extend(
            tokens
                .after("IsSubclassable")
                .filter_map(base)
                .map(str::to_owned),
        );
        let named = |keyword| {
            tokens
                .after(keyword)
                .filter_map(|(_, it)| words(it.get(..1)?).next())
        };
        let is_type = |name: &&str| name.starts_with(char::is_uppercase);
        let others = ["as", "enum", "type"]
            .into_iter()
            .flat_map(named)
            .filter(is_type);
        types.others.extend(others.map(str::to_owned));
        types.modules.extend(named("mod").map(str::to_owned));
        for (_, rest) in tokens.after("use") {
            let mut path = words(until(rest, b";"));
            let root = path.next().unwrap_or_default();
            types.imports.extend(
                path.filter(is_type)
                    .map(|it| (root.to_owned(), it.to_owned())),
            );
        }
        types
    }
}

//! The `impl` blocks of a file.

use std::{ops::Range, path::Path, sync::Arc};

use crate::source::tokens::{
    Token::{self, Mark, Text, Word},
    Tokens, inside, until, words,
};

/// The type of an `impl`, by its last name.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub name: String,
    pub file: Arc<Path>,
}

pub struct Impl<'a> {
    pub owner: Owner,
    pub body: Range<usize>,
    /// What it says, if it is that of `ObjectSubclass`.
    pub subclass: Option<Subclass<'a>>,
}

pub struct Subclass<'a> {
    /// Its `NAME`, if that is a literal.
    pub name: Option<&'a str>,
    /// The last name of its `Type`.
    pub wrapper: &'a str,
    /// Whether its `ParentType` is sure to be no class of the application.
    pub extends_toolkit: bool,
}

pub fn all<'a>(tokens: &Tokens<'a>, file: &Arc<Path>) -> Vec<Impl<'a>> {
    let read = |(at, rest): (usize, &[Token<'a>])| {
        let before = tokens.all[..at].last();
        let is_item = matches!(
            before,
            None | Some(Mark(b'{' | b'}' | b';' | b']') | Word("unsafe"))
        );
        let header = is_item.then(|| until(rest, b"{"))?;
        let body = inside(&rest[header.len()..]);
        let start = at + header.len() + 2;
        let is_subclass = header
            .windows(2)
            .any(|it| it == [Word("ObjectSubclass"), Word("for")]);
        let name = implementer(header)?.to_owned();
        Some(Impl {
            owner: Owner {
                name,
                file: file.clone(),
            },
            body: start..start + body.len(),
            subclass: is_subclass.then(|| subclass(body)),
        })
    };
    tokens.after("impl").filter_map(read).collect()
}

/// The innermost block around a token.
pub fn around<'i, 'a>(impls: &'i [Impl<'a>], at: usize) -> Option<&'i Impl<'a>> {
    let begun = &impls[..impls.partition_point(|it| it.body.start <= at)];
    begun.iter().rfind(|it| it.body.contains(&at))
}

/// The last word that is neither among generics nor in a `where` clause.
fn implementer<'a>(header: &[Token<'a>]) -> Option<&'a str> {
    let (mut depth, mut last) = (0, None);
    for token in header.iter().take_while(|it| **it != Word("where")) {
        match token {
            Mark(b'<') => depth += 1,
            Mark(b'>') => depth -= 1,
            Word(word) if depth == 0 => last = Some(*word),
            _ => {}
        }
    }
    last
}

fn subclass<'a>(body: &[Token<'a>]) -> Subclass<'a> {
    let value = |keyword, name| {
        let start = body
            .windows(2)
            .position(|it| it == [Word(keyword), Word(name)])?;
        let item = until(&body[start..], b";");
        item.get(until(item, b"=").len() + 1..)
    };
    let library = value("type", "ParentType").and_then(|it| words(it).next());
    Subclass {
        name: match value("const", "NAME") {
            Some([Text(name)]) => Some(name),
            _ => None,
        },
        wrapper: (value("type", "Type").and_then(|it| words(it).next_back())).unwrap_or_default(),
        extends_toolkit: matches!(library, Some("gtk" | "gtk4" | "adw" | "libadwaita")),
    }
}

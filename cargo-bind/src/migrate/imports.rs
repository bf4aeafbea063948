//! `use` statements and paths, read from tokens. Every range here counts tokens.

use bind_codegen::tokens::Token::{self, Mark, Word};
use std::ops::Range;

const SEPARATOR: [Token; 2] = [Mark(b':'), Mark(b':')];

pub struct Statement {
    pub scope: usize,
    /// Its attributes, its visibility and the word `use`.
    pub head: Range<usize>,
    pub is_public: bool,
    pub tree: Tree,
}

pub struct Tree {
    pub tokens: Range<usize>,
    /// Where its group, its `*` or its last name begins.
    pub after_prefix: usize,
    /// The whole path that leads here.
    pub path: Vec<String>,
    pub kind: Kind,
}

pub enum Kind {
    /// One item, under this name.
    Name(String),
    Glob,
    Group(Vec<Tree>),
}

impl Statement {
    /// The statement whose `use` is at `keyword`, unless a macro has yet to complete it.
    pub fn read(tokens: &[Token], keyword: usize, scope: usize) -> Option<Self> {
        let tree = Tree::read(tokens, keyword + 1, Vec::new())?;
        let start = visibility_before(tokens, keyword);
        (tokens.get(tree.tokens.end) == Some(&Mark(b';'))).then_some(Self {
            scope,
            head: attributes_before(tokens, start)..keyword + 1,
            is_public: start < keyword,
            tree,
        })
    }
}

impl Tree {
    fn read(tokens: &[Token], start: usize, mut path: Vec<String>) -> Option<Self> {
        let (own, mut at) = read_path(tokens, start);
        let is_name = !own.is_empty() && !tokens[at..].starts_with(&SEPARATOR);
        path.extend(own);
        if tokens[at..].starts_with(&SEPARATOR) {
            at += 2;
        }
        let after_prefix = at - usize::from(is_name);
        if is_name && path.len() > 1 {
            path.pop_if(|it| it == "self");
        }
        let (kind, end) = match tokens[at..] {
            [Word("as"), Word(name), ..] if is_name => (Kind::Name(name.to_owned()), at + 2),
            _ if is_name => (Kind::Name(path.last()?.clone()), at),
            [Mark(b'*'), ..] => (Kind::Glob, at + 1),
            [Mark(b'{'), ..] => {
                let mut members = Vec::new();
                at += 1;
                while *tokens.get(at)? != Mark(b'}') {
                    let member = Self::read(tokens, at, path.clone())?;
                    at = member.tokens.end;
                    at += usize::from(*tokens.get(at)? == Mark(b','));
                    members.push(member);
                }
                (Kind::Group(members), at + 1)
            }
            _ => return None,
        };
        Some(Self {
            tokens: start..end,
            after_prefix,
            path,
            kind,
        })
    }

    pub fn members(&self) -> &[Self] {
        match &self.kind {
            Kind::Group(members) => members,
            _ => &[],
        }
    }

    /// Its names and globs.
    pub fn leaves(&self) -> Vec<&Self> {
        match &self.kind {
            Kind::Group(members) => members.iter().flat_map(Self::leaves).collect(),
            _ => vec![self],
        }
    }
}

/// The names of the path at `start`, and where it ends. `$crate` reads as `crate`.
pub fn read_path(tokens: &[Token], start: usize) -> (Vec<String>, usize) {
    let (mut names, mut at) = (Vec::new(), start);
    loop {
        let (name, length) = match tokens[at..] {
            [Mark(b':'), Mark(b':'), Word(name), ..] => (name.to_owned(), 3),
            [Mark(b'$'), Word("crate"), ..] if at == start => ("crate".to_owned(), 2),
            [Mark(b'$'), Word(name), ..] if at == start => (format!("${name}"), 2),
            [Word(name), ..] if at == start => (name.to_owned(), 1),
            _ => return (names, at),
        };
        names.push(name);
        at += length;
    }
}

/// Where the visibility begins that ends at `at`.
pub fn visibility_before(tokens: &[Token], at: usize) -> usize {
    let end = match tokens[..at] {
        [.., Mark(b'$'), Word(_)] => return at - 2,
        [.., Mark(b')')] => opening(&tokens[..at]).unwrap_or(at),
        _ => at,
    };
    match tokens[..end] {
        [.., Word("pub")] => end - 1,
        _ => at,
    }
}

/// Where the outer attributes begin that end at `at`.
pub fn attributes_before(tokens: &[Token], mut at: usize) -> usize {
    while tokens[..at].ends_with(&[Mark(b']')])
        && let Some(open) = opening(&tokens[..at])
        && tokens[..open].ends_with(&[Mark(b'#')])
    {
        at = open - 1;
    }
    at
}

/// Where the bracket opens that `tokens` end with.
fn opening(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0;
    tokens.iter().rposition(|token| {
        match token {
            Mark(b')' | b']' | b'}') => depth += 1,
            Mark(b'(' | b'[' | b'{') => depth -= 1,
            _ => {}
        }
        depth == 0
    })
}

//! The modules and the classes that a file is sure to declare, whatever the configuration.

use crate::source::tokens::{
    Token::{self, Mark, Word},
    inside, outermost, until, words,
};

pub enum Declaration {
    /// A module, with what it declares unless that is in a file of its own.
    Module {
        name: String,
        /// Whether the whole crate may name it.
        is_public: bool,
        inline: Option<Vec<Declaration>>,
    },
    /// A type that may be a class: one in a `glib::wrapper!`, or a view.
    Wrapper(String),
}

/// The attributes that leave an item as it is.
const HARMLESS: [&str; 6] = ["allow", "deny", "doc", "expect", "macro_use", "warn"];

pub fn declarations(module: &[Token]) -> Vec<Declaration> {
    let (mut found, mut is_sure, mut is_public) = (Vec::new(), true, false);
    let is_harmless = |attribute| {
        words(inside(attribute))
            .next()
            .is_some_and(|it| HARMLESS.contains(&it))
    };
    let mut attributes = Vec::new();
    for rest in outermost(module) {
        match rest {
            [Mark(b'#'), Mark(b'!'), Mark(b'['), Word("cfg"), ..] => return Vec::new(),
            [Mark(b'#'), Mark(b'['), ..] => {
                is_sure &= is_harmless(&rest[1..]);
                attributes.extend(words(until(inside(&rest[1..]), b"(=")));
            }
            [Word("struct"), Word(name), Mark(b'{' | b';'), ..] if is_view(&attributes) => {
                found.push(Declaration::Wrapper((*name).to_owned()));
            }
            [Word("pub"), Mark(b'('), scope, ..] => is_public = *scope == Word("crate"),
            [Word("pub"), ..] => is_public = true,
            [Word("mod"), Word(name), body @ ..] if is_sure => found.push(Declaration::Module {
                name: (*name).to_owned(),
                is_public,
                inline: body
                    .starts_with(&[Mark(b'{')])
                    .then(|| declarations(inside(body))),
            }),
            [Word("wrapper"), Mark(b'!'), body @ ..] if is_sure => {
                found.extend(inside(body).windows(3).filter_map(|it| match it {
                    [Word("struct"), Word(name), Mark(b'(')] => {
                        Some(Declaration::Wrapper((*name).to_owned()))
                    }
                    _ => None,
                }));
            }
            [Mark(b'{' | b';'), ..] => (is_sure, is_public, attributes) = (true, false, Vec::new()),
            _ => {}
        }
    }
    found
}

fn is_view(attributes: &[&str]) -> bool {
    let has = |names: [&str; 2]| names.iter().any(|it| attributes.contains(it));
    has(["bind_all", "layout"]) && !has(["cfg", "cfg_attr"])
}

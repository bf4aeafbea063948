//! The strings and the words of a file.

use std::collections::BTreeSet;

use crate::source::tokens::{Token, Tokens};

pub struct Strings {
    pub all: BTreeSet<String>,
    /// Those that may declare a name, in a way that no other fact explains.
    pub mentions: Vec<String>,
    words: Vec<String>,
    folded: std::sync::OnceLock<BTreeSet<String>>,
}

impl Strings {
    /// `explained` holds the offsets of the strings that are no mentions.
    pub fn of(tokens: &Tokens, explained: &BTreeSet<usize>) -> Self {
        let (mut all, mut mentions) = (BTreeSet::new(), Vec::new());
        for token in &tokens.all {
            if let Token::Text(text) = *token {
                all.insert(text.to_owned());
                if !explained.contains(&tokens.range_of(text).start) {
                    mentions.push(text.to_owned());
                }
            }
        }
        let mut words = Vec::from_iter(tokens.words.keys().map(|it| (*it).to_owned()));
        words.sort_unstable();
        Self {
            all,
            mentions,
            words,
            folded: Default::default(),
        }
    }

    /// Whether an identifier or a whole string is this word, where `-` stands for `_`.
    pub fn has(&self, word: &str) -> bool {
        let (snake, kebab) = (word.replace('-', "_"), word.replace('_', "-"));
        self.words.binary_search(&snake).is_ok()
            || [word, &snake, &kebab]
                .iter()
                .any(|it| self.all.contains(*it))
    }

    /// Whether a `format!` could give this name, or an identifier could be turned into it.
    pub fn may_spell(&self, name: &str) -> bool {
        let folded = || self.words.iter().map(|it| fold(it)).collect();
        self.folded.get_or_init(folded).contains(&fold(name))
            || self.all.iter().any(|it| could_give(it, name))
    }
}

/// `ZoomIn`, `zoom_in` and `zoom-in` are alike.
fn fold(name: &str) -> String {
    name.replace(['-', '_'], "").to_lowercase()
}

/// Whether a format string fits `name`, or a string is how `name` begins or ends. One with hardly any
/// letters of its own says nothing.
fn could_give(text: &str, name: &str) -> bool {
    const JOINTS: [char; 2] = ['-', '_'];
    const FEWEST_LETTERS: usize = 3;
    // The group of an action is no part of its name.
    let text = text.split_once('.').map_or(text, |it| it.1);
    let mut parts = text.split(['{', '}']).step_by(2);
    if parts
        .clone()
        .flat_map(|it| it.matches(char::is_alphabetic))
        .count()
        < FEWEST_LETTERS
    {
        return false;
    } else if !text.contains('{') {
        return (text.ends_with(JOINTS) && name.starts_with(text))
            || (text.starts_with(JOINTS) && name.ends_with(text));
    }
    let first = parts.next().unwrap_or_default();
    let mut parts = Vec::from_iter(parts);
    let last = parts.pop().unwrap_or_default();
    let middle = name
        .strip_prefix(first)
        .and_then(|it| it.strip_suffix(last));
    let rest = |middle| {
        parts
            .iter()
            .try_fold(middle, |rest: &str, part| Some(rest.split_once(part)?.1))
    };
    middle.and_then(rest).is_some()
}

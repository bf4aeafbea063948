//! Rust text as a flat list of words, strings and marks.
//!
//! A macro is built without optimisation, and asks the compiler for each token of a `TokenStream`.
//! That is too slow for a whole crate, and a half-typed file would be an error.

use std::{collections::HashMap, ops::Range};

use Token::{Mark, Text, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// An identifier, a keyword or a number.
    Word(&'a str),
    /// What is between the quotes of a string, with its escapes as they are written.
    Text(&'a str),
    Mark(u8),
}

/// The tokens of one file.
pub struct Tokens<'a> {
    source: &'a str,
    pub all: Vec<Token<'a>>,
    pub words: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Tokens<'a> {
    pub fn of(source: &'a str) -> Self {
        let all = scan(source);
        let mut words = HashMap::<_, Vec<_>>::new();
        for (index, token) in all.iter().enumerate() {
            if let Word(word) = token {
                words.entry(*word).or_default().push(index);
            }
        }
        Self { source, all, words }
    }

    /// Each place where `word` stands, with the tokens after it.
    pub fn after(&self, word: &str) -> impl Iterator<Item = (usize, &[Token<'a>])> + use<'_, 'a> {
        let places = self.words.get(word).into_iter().flatten();
        places.map(|&index| (index, &self.all[index + 1..]))
    }

    /// Each place where `function` is called, with its arguments.
    pub fn calls(
        &self,
        function: &str,
    ) -> impl Iterator<Item = (usize, &[Token<'a>])> + use<'_, 'a> {
        self.after(function).filter_map(|(index, rest)| {
            let is_definition = self.all[..index].ends_with(&[Word("fn")]);
            let open = match rest {
                [Mark(b':'), Mark(b':'), Mark(b'<'), ..] => {
                    let end = rest
                        .windows(2)
                        .position(|it| it == [Mark(b'>'), Mark(b'(')]);
                    end? + 1
                }
                [Mark(b'('), ..] if !is_definition => 0,
                _ => return None,
            };
            Some((index, inside(&rest[open..])))
        })
    }

    pub fn has(&self, word: &str) -> bool {
        self.words.contains_key(word)
    }

    /// Where a word or a string of these tokens is in their file.
    pub fn range_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.source.as_ptr().addr();
        start..start + part.len()
    }
}

/// What is inside the bracket that `tokens` begin with.
pub fn inside<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        match token {
            Mark(b'(' | b'[' | b'{') => depth += 1,
            Mark(b')' | b']' | b'}') if depth == 1 => return &tokens[1..index],
            Mark(b')' | b']' | b'}') => depth -= 1,
            _ => {}
        }
    }
    tokens.get(1..).unwrap_or_default()
}

/// Each token that is in no bracket, as the tokens from it on. An opening bracket stands for its group.
pub fn outermost<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    let next = |rest: &&'t [Token<'a>]| match rest.first()? {
        Mark(b'(' | b'[' | b'{') => rest.get(inside(rest).len() + 2..),
        _ => rest.get(1..),
    };
    std::iter::successors(Some(tokens), next).take_while(|rest| !rest.is_empty())
}

/// The tokens before the first of these marks.
pub fn until<'t, 'a>(tokens: &'t [Token<'a>], marks: &[u8]) -> &'t [Token<'a>] {
    let is_end = |token: &Token| matches!(token, Mark(mark) if marks.contains(mark));
    &tokens[..tokens.iter().position(is_end).unwrap_or(tokens.len())]
}

pub fn words<'a>(tokens: &[Token<'a>]) -> impl DoubleEndedIterator<Item = &'a str> {
    tokens.iter().filter_map(|token| match token {
        Word(word) => Some(*word),
        _ => None,
    })
}

fn scan(source: &str) -> Vec<Token<'_>> {
    scan_noting(source, None)
}

/// The tokens of a text, and the bytes that each one covers.
pub fn with_places(source: &str) -> (Vec<Token<'_>>, Vec<Range<usize>>) {
    let mut places = Vec::new();
    (scan_noting(source, Some(&mut places)), places)
}

fn scan_noting<'a>(source: &'a str, mut places: Option<&mut Vec<Range<usize>>>) -> Vec<Token<'a>> {
    let (bytes, mut tokens, mut at) = (source.as_bytes(), Vec::new(), 0);
    while at < bytes.len() {
        let start = at;
        at += 1;
        match bytes[start] {
            b' ' | b'\t'..=b'\r' => {}
            b'/' if bytes.get(at) == Some(&b'/') => {
                while at < bytes.len() && bytes[at] != b'\n' {
                    at += 1;
                }
            }
            b'/' if bytes.get(at) == Some(&b'*') => at = end_of_comment(bytes, at + 1),
            b'"' => {
                while at < bytes.len() && bytes[at] != b'"' {
                    at += if bytes[at] == b'\\' { 2 } else { 1 };
                }
                tokens.extend(source.get(start + 1..at).map(Text));
                at += 1;
            }
            b'\'' => at += quoted_character(&source[at..]),
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | 0x80.. => {
                at = end_of_word(bytes, at);
                let word = &source[start..at];
                if at < bytes.len() && matches!(bytes[at], b'#' | b'"') && is_raw_prefix(word) {
                    let rest = source[at..].trim_start_matches('#');
                    let hashes = &source[at..source.len() - rest.len()];
                    at += hashes.len();
                    // With no quote it is a raw identifier, whose word comes next.
                    if let Some(rest) = rest.strip_prefix('"') {
                        let length = rest.find(&format!("\"{hashes}")).unwrap_or(rest.len());
                        tokens.push(Text(&rest[..length]));
                        at += length + hashes.len() + 2;
                    }
                } else {
                    tokens.push(Word(word));
                }
            }
            mark => tokens.push(Mark(mark)),
        }
        if let Some(places) = &mut places {
            places.resize(tokens.len(), start..at);
        }
    }
    tokens
}

fn is_raw_prefix(word: &str) -> bool {
    matches!(word, "r" | "br" | "cr")
}

fn end_of_word(bytes: &[u8], mut at: usize) -> usize {
    while at < bytes.len()
        && matches!(bytes[at], b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | 0x80..)
    {
        at += 1;
    }
    at
}

fn end_of_comment(bytes: &[u8], mut at: usize) -> usize {
    let mut depth = 1;
    while depth > 0 && at < bytes.len() {
        (depth, at) = match bytes[at..] {
            [b'/', b'*', ..] => (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    at
}

/// The length of the character or the lifetime that follows a `'`.
fn quoted_character(rest: &str) -> usize {
    let mut characters = rest.char_indices();
    match (characters.next(), characters.next()) {
        (Some((_, '\\')), Some(_)) => characters.find(|it| it.1 == '\'').map_or(0, |it| it.0 + 1),
        (_, Some((index, '\''))) => index + 1,
        _ => end_of_word(rest.as_bytes(), 0),
    }
}

#[cfg(test)]
mod tests {
    use super::{Token::*, scan};

    #[test]
    fn quotes_in_comments_and_characters_open_no_string() {
        let source = r###"// "a
            /* " /* " */ " */ '"' '\'' '\u{22}' 'é' &'static r#type "b\"" r##"c"#"## "###;
        let expected = [Mark(b'&'), Word("type"), Text(r#"b\""#), Text("c\"#")];
        assert_eq!(scan(source), expected);
    }

    #[test]
    fn a_file_may_end_anywhere() {
        let source = r###"f("é\é", 'é', '\é', r#"é"#, 'a) /* é */"###;
        for (end, _) in source.char_indices() {
            assert!(scan(&source[..end]).len() <= scan(source).len() + 1);
        }
    }
}

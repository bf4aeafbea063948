//! Splits a Blueprint into words, strings and marks. It has compiled, so its syntax is right.

use crate::Location;

/// Where each token is. Comments and white space are left out.
pub(super) fn split(text: &str) -> Vec<Location> {
    let is_word = |it: char| it.is_alphanumeric() || it == '_' || it == '-';
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let comment = match rest.as_bytes() {
            [b'/', b'/', ..] => Some(rest.find('\n').unwrap_or(rest.len())),
            [b'/', b'*', ..] => Some(rest.find("*/").map_or(rest.len(), |end| end + 2)),
            _ => None,
        };
        let length = comment.unwrap_or_else(|| match first {
            '"' | '\'' => string_length(rest, first),
            _ if is_word(first) => rest.find(|it| !is_word(it)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        });
        if comment.is_none() {
            tokens.push(Location::at(text.len() - rest.len(), length));
        }
        rest = rest[length..].trim_start();
    }
    tokens
}

fn string_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    let end = text[1..].find(|character| {
        let ends = character == quote && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        ends
    });
    end.map_or(text.len(), |end| end + 2)
}

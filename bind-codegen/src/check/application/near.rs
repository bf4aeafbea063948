//! Tells a slip of the hand from a name that is only like another.

use std::collections::BTreeSet;

/// The candidate that `name` is one slip away from. The names of a series are no slips of each
/// other: `tab-1` and `tab-2`, `flip-x` and `flip-y`, `item` and `items`.
pub fn slip<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let others = candidates
        .into_iter()
        .filter(|it| it.len().abs_diff(name.len()) <= 1);
    bind_layout::within(name, others.filter(|it| !are_of_a_series(name, it)), 1)
}

fn are_of_a_series(one: &str, other: &str) -> bool {
    const SHORTEST: usize = 4;
    let pairs = words(one).into_iter().zip(words(other));
    let mut unlike = pairs.filter(|(one, other)| !one.eq_ignore_ascii_case(other));
    let is_plural = |one: &str, other: &str| one.strip_suffix('s') == Some(other);
    let digits = |word: &str| String::from_iter(word.matches(char::is_numeric));
    let letters = |word: &str| BTreeSet::from_iter(word.chars());
    unlike.any(|(one, other)| {
        (one.len() < SHORTEST && one.len() == other.len() && letters(one) != letters(other))
            || is_plural(one, other)
            || is_plural(other, one)
            || digits(one) != digits(other)
    })
}

/// The words of a name in kebab, snake or camel case.
pub fn words(name: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for part in name.split(['.', '-', '_']) {
        let mut start = 0;
        for (next, _) in part.match_indices(char::is_uppercase).filter(|it| it.0 > 0) {
            words.push(&part[start..next]);
            start = next;
        }
        words.push(&part[start..]);
    }
    words
}

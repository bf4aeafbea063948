//! Finds what a misspelt name was meant to be.

/// The candidate nearest to `name`, if one is near enough to be what was meant.
///
/// Case, and `_` for `-`, count as no difference.
pub fn did_you_mean<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    within(name, candidates, (name.len() / 3).clamp(1, 4))
}

/// The candidate that `name` is very likely a slip of the hand for. Another number is no slip.
pub(crate) fn slip<'a>(name: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let digits = |text: &str| String::from_iter(text.matches(char::is_numeric));
    let edits = match name.len() {
        0..4 => 0,
        4..12 => 1,
        _ => 2,
    };
    within(name, candidates, edits).filter(|meant| digits(meant) == digits(name))
}

/// The candidate nearest to `name`, at most `edits` away.
pub fn within<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
    edits: usize,
) -> Option<&'a str> {
    const LONGEST_NAME: usize = 128;
    if name.len() > LONGEST_NAME {
        return None;
    }
    let fold = |text: &str| text.to_lowercase().replace('_', "-");
    let folded = fold(name);
    candidates
        .into_iter()
        .filter(|candidate| *candidate != name && candidate.len().abs_diff(name.len()) <= edits)
        .map(|candidate| (strsim::osa_distance(&folded, &fold(candidate)), candidate))
        .filter(|(distance, _)| *distance <= edits)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

/// "did you mean …?", or else the list of candidates where it is short enough to read.
pub fn choices<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const READABLE: usize = 14;
    let candidates: Vec<_> = candidates.into_iter().collect();
    nearest(name, candidates.iter().copied()).or_else(|| {
        (1..=READABLE)
            .contains(&candidates.len())
            .then(|| format!("use {}", list(candidates)))
    })
}

/// "did you mean …?", if a candidate is near enough.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    did_you_mean(name, candidates).map(|meant| format!("did you mean `{meant}`?"))
}

/// "`a`, `b` or `c`"
pub(crate) fn list<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let quoted: Vec<_> = names.into_iter().map(|name| format!("`{name}`")).collect();
    match quoted.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => quoted.concat(),
    }
}

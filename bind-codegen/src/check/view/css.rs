//! What the build can tell of a style sheet without GTK.

/// The first bracket, string or comment that lacks its other end. After one, GTK drops good rules.
pub fn unbalanced(css: &str) -> Option<(usize, String)> {
    let mut open: Vec<(usize, char)> = Vec::new();
    let mut characters = css.char_indices();
    while let Some((at, character)) = characters.next() {
        let in_string = open.last().map(|it| it.1).filter(|it| "\"'".contains(*it));
        // An address without quotes may hold anything but its closing bracket.
        let in_address = open.last().is_some_and(|&(start, _)| {
            css[..=start].ends_with("url(")
                && !css[start + 1..].trim_start().starts_with(['"', '\''])
        });
        match (character, in_string) {
            ('\\', _) => drop(characters.next()),
            (_, Some(quote)) if character == quote => drop(open.pop()),
            (_, Some(_)) => {}
            _ if in_address && character != ')' => {}
            ('/', _) if css[at..].starts_with("/*") => {
                let Some(length) = css[at + 2..].find("*/") else {
                    return Some((at, "this comment is never closed".into()));
                };
                characters.find(|(next, _)| *next == at + length + 3);
            }
            ('{' | '(' | '[' | '"' | '\'', _) => open.push((at, character)),
            ('}' | ')' | ']', _) => match open.pop() {
                Some((_, opener))
                    if ["{}", "()", "[]"].contains(&format!("{opener}{character}").as_str()) => {}
                Some((start, opener)) => {
                    return Some((start, format!("this `{opener}` is never closed")));
                }
                None => return Some((at, format!("this `{character}` closes nothing"))),
            },
            _ => {}
        }
    }
    open.pop()
        .map(|(at, opener)| (at, format!("this `{opener}` is never closed")))
}
